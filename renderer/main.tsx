import '@fontsource-variable/inter/wght.css';
import './ui/tokens.css';
import './ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { App } from './app/App.tsx';
import { bridge } from './data/api.ts';
import { runCommand } from './data/commands.ts';

bridge.listen((push) => {
  if (push.kind === 'menu') runCommand(push.command);
});

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <App />
  </StrictMode>,
);
