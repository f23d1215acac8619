import type { Bridge, ChannelName, Input, Output } from '../../contract/ipc/map.ts';

export const bridge = (window as unknown as { cultivar: Bridge }).cultivar;

export type Args<Name extends ChannelName> = Input<Name> extends undefined ? [] : [input: Input<Name>];

/** Rejects with the main process's own message, which is written for people. */
export async function call<Name extends ChannelName>(
  name: Name,
  ...[input]: Args<Name>
): Promise<Output<Name>> {
  const reply = await bridge.invoke(name, input);
  if (!reply.ok) throw new Error(reply.message);
  return reply.value as Output<Name>;
}
