import { describeProvider } from './role-suite.ts';

describeProvider({ choice: 'anthropic:claude-fable-5', key: 'dummy-anthropic-key' });
describeProvider({ choice: 'openai:gpt-5.6-sol', key: 'dummy-openai-key' });
describeProvider({ choice: 'google:gemini-2.5-pro', key: 'dummy-google-key' });
describeProvider({ choice: 'compatible:stand-in-large', key: 'dummy-compatible-key' });
describeProvider({ choice: 'moonshot:kimi-k3', key: 'dummy-moonshot-key' });
describeProvider({ choice: 'openrouter:moonshotai/kimi-k3', key: 'dummy-openrouter-key' });
for (const local of ['ollama', 'lmstudio', 'llamacpp'])
  describeProvider({ choice: `${local}:gemma3:27b`, key: null });
