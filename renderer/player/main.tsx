import '@fontsource-variable/inter/wght.css';
import '../ui/tokens.css';
import '../ui/base.css';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { Player } from './Player.tsx';

createRoot(document.getElementById('root') as HTMLElement).render(
  <StrictMode>
    <Player />
  </StrictMode>,
);
