import './styles/index.css';
import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { must } from '../kernel/refusal.ts';
import { App } from './app.tsx';
import { CatchingUp } from './club/catching-up.tsx';
import { readyForInstalling } from './installed/register.ts';
import { queries } from './shared/api.ts';
import { applyTheme, savedTheme } from './shared/theme.ts';

// Zod would try `eval`, which the page's security policy forbids. Set so, zod stays off the first page.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

applyTheme(savedTheme());
readyForInstalling();
createRoot(must(document.getElementById('app'), 'root')).render(
  <QueryClientProvider client={queries}>
    <CatchingUp>
      <App />
    </CatchingUp>
  </QueryClientProvider>,
);
