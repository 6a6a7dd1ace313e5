/** Where one game in progress is kept. With no slot, it is free play. */
type SaveKey = { game: Rust.Kind; slot?: string };

/** An argument through which a slow command reports as it goes. */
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
