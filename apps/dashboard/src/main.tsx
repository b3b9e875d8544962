import { MantineProvider } from '@mantine/core';
import { Notifications } from '@mantine/notifications';
import { QueryClientProvider } from '@tanstack/react-query';
import { RouterProvider } from '@tanstack/react-router';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { makeRouter } from './routes';
import { takeLinkFromAddress } from './session/link';
import { sessionQueries } from './session/session';
import { theme } from './theme';

await takeLinkFromAddress();
const nonce = document.querySelector<HTMLElement>('meta[property=csp-nonce]')!.nonce;

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <MantineProvider theme={theme} defaultColorScheme="auto" getStyleNonce={() => nonce}>
      <Notifications limit={3} />
      <QueryClientProvider client={sessionQueries}>
        <RouterProvider router={makeRouter()} />
      </QueryClientProvider>
    </MantineProvider>
  </StrictMode>,
);
