/** This names the save of one game in progress. With no slot, it names free play. */
type SaveKey = { game: Rust.Kind; slot?: string };

/** A slow command reports its progress through an argument of this type. */
interface Channel<Message> {
  onmessage(message: Message): void;
}

declare const __TAURI__: {
  core: {
    invoke<Reply>(command: string, args: object): Promise<Reply>;
    Channel: new <Message>(onMessage: (message: Message) => void) => Channel<Message>;
  };
  event: { listen(name: string, handler: () => void): Promise<unknown> };
};
