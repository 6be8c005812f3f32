import { parentPort } from 'node:worker_threads';
import { advise, chooseMove, hintFor } from '../../shared/bots';
import type { BotReply, Job, Report } from './thread';

function answer({ question, seed, thinkMs }: Job): BotReply {
  const until = performance.now() + thinkMs;
  const effort = { seed, isOutOfTime: () => performance.now() > until };
  switch (question.kind) {
    case 'move':
      return chooseMove(question.view, question.level, effort);
    case 'hint':
      return hintFor(question.view, effort.isOutOfTime);
    case 'advice':
      return advise(question.view);
  }
}

function report(message: Report): void {
  parentPort?.postMessage(message);
}

parentPort?.on('message', (job: Job) => {
  try {
    report({ kind: 'answer', answer: answer(job) });
  } catch (error) {
    report({ kind: 'failure', message: String(error) });
  }
});
report({ kind: 'ready' });
