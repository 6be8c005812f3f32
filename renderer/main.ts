import './styles/base.css';
import { createPinia } from 'pinia';
import { createApp } from 'vue';
import App from './App.vue';
import { followDevice } from './app/follow-device';
import { followPageAddress } from './app/page-address';
import { desktop } from './desktop/bridge';
import { i18n, speak } from './i18n';
import { usePreferencesStore } from './stores/preferences';

const app = createApp(App).use(createPinia()).use(i18n);

followDevice();
// The desktop app's page has no host of its own, and is told where to connect.
if (!desktop) followPageAddress();
void speak(usePreferencesStore().language).then(() => app.mount('#app'));
