<script setup lang="ts">
import { Armchair, GraduationCap, Menu, Play, QrCode } from '@lucide/vue';
import { computed, useId } from 'vue';
import { useI18n } from 'vue-i18n';
import { MAX_PLAYERS } from '../../../shared/engine';
import type { Snapshot } from '../../../shared/protocol';
import BaseButton from '../../components/base/BaseButton.vue';
import { isolate } from '../../components/base/names';
import SuitFan from '../../components/base/SuitFan.vue';
import { lazy } from '../../components/lazy';
import ReadingAids from '../../seats/ReadingAids.vue';
import SeatFaceButton from '../../seats/SeatFaceButton.vue';
import TableSeats from '../../seats/TableSeats.vue';
import AddPlayerButton from '../../sharing/AddPlayerButton.vue';
import { useLessonStore } from '../../stores/lesson';
import { hasStandings } from '../../stores/panel-available';
import { usePanelsStore } from '../../stores/panels';
import { useTableStore } from '../../stores/table';
import { useWatchingStore } from '../../stores/watching';
import GameCard from './GameCard.vue';

// Most phones never run the table, and need not load these.
const AddPlayers = lazy(() => import('./AddPlayers.vue'));
const ControlsOffer = lazy(() => import('../../hosting/ControlsOffer.vue'));
const FileProblems = lazy(() => import('../../components/FileProblems.vue'));
const GamesSetAside = lazy(() => import('./GamesSetAside.vue'));
const LobbyHoliday = lazy(() => import('./LobbyHoliday.vue'));
const NobodyConnected = lazy(() => import('./NobodyConnected.vue'));
const LobbyInvite = lazy(() => import('./LobbyInvite.vue'));
const LobbySettings = lazy(() => import('./LobbySettings.vue'));
const StartButton = lazy(() => import('../../components/StartButton.vue'));
const { snapshot } = defineProps<{ snapshot: Snapshot }>();

const { t } = useI18n();
const table = useTableStore();
const lesson = useLessonStore();
const panels = usePanelsStore();
const watching = useWatchingStore();
const problemId = useId();

const controller = computed(() => snapshot.table.managers?.find(({ isHost }) => !isHost)?.name);
const starter = computed(() => snapshot.table.managers?.[0]?.name);
</script>

<template>
  <main class="lobby roomy" :class="{ managing: snapshot.you.manages }">
    <div class="runner" />
    <div class="page" :class="{ fell: snapshot.you.manages }">
      <div class="top">
        <SuitFan class="fan" />
        <h1 :class="{ wordmark: !snapshot.table.name }">
          <bdi>{{ snapshot.table.name || 'Bondebridge' }}</bdi>
        </h1>
        <BaseButton
          v-if="!snapshot.you.manages"
          :icon="QrCode"
          :label="t('common.panels.qr')"
          @click="panels.open('qr')"
        />
        <BaseButton :icon="Menu" :label="t('common.panels.menu')" @click="panels.open('menu')" />
      </div>
      <div class="columns">
        <FileProblems
          v-if="snapshot.manage?.fileProblems.length"
          class="across"
          :problems="snapshot.manage.fileProblems"
        />
        <GamesSetAside
          v-if="!snapshot.you.isHost && snapshot.manage?.setAside?.length"
          class="across"
          :snapshot="snapshot"
        />
        <LobbyInvite
          v-if="snapshot.manage"
          class="invite"
          :table="snapshot.table"
          :manage="snapshot.manage"
        />
        <section class="paper leaf stack players">
          <div class="heading">
            <h2>{{ t('lobby.players') }}</h2>
            <p class="soft">
              {{
                t('lobby.count', { count: snapshot.players.length, most: MAX_PLAYERS[snapshot.table.mode] })
              }}
            </p>
          </div>
          <SeatFaceButton
            v-if="table.me && !snapshot.you.manages"
            :player="table.me"
            :seats="snapshot.players"
          />
          <!-- Above the seats, so that the button stays under the finger as they grow. -->
          <AddPlayers v-if="snapshot.you.manages" :players="snapshot.players" :mode="snapshot.table.mode" />
          <BaseButton v-else-if="!table.me" :icon="Armchair" @click="watching.on = false">{{
            t('lobby.takeSeat')
          }}</BaseButton>
          <TableSeats v-if="snapshot.players.length > 0" :snapshot="snapshot" />
          <p v-else class="soft">{{ t(`lobby.empty.${snapshot.table.mode}`) }}</p>
          <AddPlayerButton />
          <NobodyConnected v-if="snapshot.manage" :table="snapshot.table" :manage="snapshot.manage" />
        </section>
        <div class="stack">
          <BaseButton v-if="!snapshot.you.manages" :icon="GraduationCap" @click="lesson.open">
            {{ t('app.lesson.open') }}
          </BaseButton>
          <section v-if="table.me" class="paper leaf stack">
            <h2>{{ t('hand.ease.title') }}</h2>
            <ReadingAids />
          </section>
          <GameCard :snapshot="snapshot" />
          <LobbySettings
            v-if="snapshot.manage"
            :table="snapshot.table"
            :players="snapshot.players"
            :manage="snapshot.manage"
            :is-host="snapshot.you.isHost"
          />
          <LobbyHoliday v-if="snapshot.you.isHost || hasStandings(snapshot)" :snapshot="snapshot" />
        </div>
      </div>
    </div>
    <div class="foot">
      <template v-if="snapshot.you.manages">
        <p v-if="snapshot.table.rulesProblem" :id="problemId" class="soft problem">
          {{ t(`errors.${snapshot.table.rulesProblem}`) }}
        </p>
        <div class="start">
          <StartButton
            variant="turn"
            size="large"
            :icon="Play"
            :seats="snapshot.players"
            :mode="snapshot.table.mode"
            :disabled="snapshot.table.rulesProblem !== null"
            :aria-describedby="snapshot.table.rulesProblem ? problemId : undefined"
            @start="table.request({ type: 'start', sitOut: $event })"
          >
            {{ t('lobby.start') }}
          </StartButton>
        </div>
        <div v-if="snapshot.you.isHost" class="controls" role="status">
          <ControlsOffer :players="snapshot.players" :first-phone="snapshot.manage?.firstPhone" />
          <p v-if="controller" class="soft">{{ t('lobby.runsTable', { name: isolate(controller) }) }}</p>
        </div>
      </template>
      <p v-else role="status">
        <strong v-if="table.me && !table.isShared">{{ t('lobby.seated') }}</strong>
        {{ starter ? t('lobby.waitingFor', { name: isolate(starter) }) : t('lobby.waitingForHost') }}
      </p>
    </div>
  </main>
</template>

<style scoped src="./lobby.css"></style>
