import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** Gives every load the same random numbers. */
export function fixChance(): void {
  const generator = xoroshiro128plus(1);
  generator.jump();
  const random = (): number => uniformFloat64(generator);
  const below = (limit: number): number => Math.floor(random() * limit);

  Math.random = random;
  crypto.getRandomValues = (array) => {
    const view = array as ArrayBufferView;
    const bytes = new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
    bytes.set(bytes.map(() => below(256)));
    return array;
  };
  crypto.randomUUID = () =>
    'xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx'.replace(/x/g, () => below(16).toString(16)) as ReturnType<
      Crypto['randomUUID']
    >;
}
