// npm runs this after installing a checkout, and before packing one, as for an install from a git URL.
import { build } from './setup/checkout.mjs';
import { main } from './setup/shell.mjs';

main(build);
