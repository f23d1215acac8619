import { app } from 'electron';

if (app.commandLine.hasSwitch('capture-worker')) {
  const { runCaptureWorker } = await import('./capture/worker/main.ts');
  runCaptureWorker();
} else {
  console.log(process.argv);
  app.exit(0);
}
