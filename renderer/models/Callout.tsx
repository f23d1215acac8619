import { Info } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { PROVIDERS, type ProviderName } from '../../contract/providers.ts';
import { listed } from '../../contract/words.ts';
import './models.css';

export function Callout({ children, action }: { children: ReactNode; action?: ReactNode }): ReactElement {
  return (
    <div className="callout">
      <Info aria-hidden />
      <p className="grow">{children}</p>
      {action}
    </div>
  );
}

export function consentWords(providers: ProviderName[]): string {
  const names = listed(providers.map((name) => PROVIDERS[name].label));
  return `This workspace asks to use ${names}. Your prompt, page requests, screenshots and feedback would be sent there, on your account.`;
}

export function formerGeneratorWords(generator: string): string {
  return `This line’s rules were earned on the ${generator} generator, and prove nothing on another.`;
}
