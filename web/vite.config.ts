import tailwindcss from '@tailwindcss/vite';
import react from '@vitejs/plugin-react';
import { defineConfig } from 'vite';
import { compression } from 'vite-plugin-compression2';
import { VitePWA } from 'vite-plugin-pwa';
import { pdfAssets } from './pdf-assets.ts';

const installable = VitePWA({
  strategies: 'injectManifest',
  srcDir: 'src',
  filename: 'service-worker.ts',
  injectRegister: false,
  injectManifest: {
    globPatterns: ['*.{html,js,svg}', 'assets/*.{js,css}', 'assets/inter-latin*.woff2'],
    rollupFormat: 'iife',
  },
  manifest: {
    name: 'Upheld',
    short_name: 'Upheld',
    description: 'Shows whether students get their accommodations in class.',
    background_color: '#0e1014',
    theme_color: '#15181e',
    icons: [192, 512].map((size) => ({
      src: `icon-${size}.png`,
      sizes: `${size}x${size}`,
      type: 'image/png',
    })),
  },
});

export default defineConfig({
  // The gateway sends the .br or .gz file that lies beside an asset, and compresses nothing itself.
  plugins: [
    react(),
    tailwindcss(),
    pdfAssets(),
    installable,
    compression({ algorithms: ['gzip', 'brotliCompress'] }),
  ],
  // For `npm run dev`, which names the gateway.
  server: {
    proxy: { '^/(graphql|events|files|health|sso|signing-keys)([/?]|$)': { target: process.env.UPHELD_URL } },
  },
  build: {
    // The gateway's content security policy admits files of our own origin, not data: addresses.
    assetsInlineLimit: 0,
    // What counts is the compressed weight of the first screen, which a browser test holds to its budget.
    chunkSizeWarningLimit: 800,
  },
});
