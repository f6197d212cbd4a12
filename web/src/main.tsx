import { ApolloProvider } from '@apollo/client/react';
import { StrictMode } from 'react';
import { createRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router';
import { client } from './api/client.ts';
import { App } from './app/app.tsx';
import { watchSession } from './features/auth/session.ts';
import { holdingLink } from './features/offline/holding.ts';
import './ui/theme.css';

client.setLink(holdingLink.concat(client.link));
watchSession();

createRoot(document.getElementById('root')!).render(
  <StrictMode>
    <ApolloProvider client={client}>
      <BrowserRouter>
        <App />
      </BrowserRouter>
    </ApolloProvider>
  </StrictMode>,
);
