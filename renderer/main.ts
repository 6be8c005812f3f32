import './styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { prefetchPage } from './app/prefetch';
import { followDevice } from './app/follow-device';
import { followPageAddress } from './app/page-address';
import { followBackButton } from './components/base/back-button';
import { dropDoubleTaps } from './components/base/double-tap';
import { desktop } from './connection/bridge';
import { i18n, loadAllTexts, setLanguage } from './i18n';
import { usePreferencesStore } from './stores/preferences';

function start(): void {
  const app = createApp(App).use(createPinia()).use(i18n);

  followDevice();
  dropDoubleTaps();
  // Whatever the first screen needs is asked for at once, and not one thing after another.
  void document.fonts.load('1em "Inter Variable"', 'a1').catch(() => {});
  void setLanguage(usePreferencesStore().language).then(() => {
    app.mount('#app');
    document.body.classList.remove('is-starting');
  });
  // The desktop app's page has no host of its own, and is told where to connect.
  if (desktop) {
    void Promise.all([
      loadAllTexts(),
      import('./screens/home/HomeScreen.vue'),
      import('./desktop/DesktopLayer.vue'),
    ]);
  } else {
    followPageAddress();
    followBackButton();
    prefetchPage();
  }
}

// The newest of the methods that old TVs lack. No phone should pay for them.
if ('findLast' in Array.prototype) start();
else void import('./polyfills').then(start);
