// `npm start`: set up the checkout, then run `cultivar`.
import { prepareCheckout } from './setup/checkout.mjs';
import { main } from './setup/shell.mjs';

main(prepareCheckout);
// npm runs scripts from the package's folder; paths in the arguments are relative to the user's.
process.chdir(process.env.INIT_CWD ?? '.');
await import('./cultivar.mjs');
