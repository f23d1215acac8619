export function runCaptureWorker(): void {}
