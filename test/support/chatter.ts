/** A person in a Telegram chat. `settle` waits for whatever their message sets off. */
export function chatter(telegram, chatId, settle) {
  let read = 0;
  const mine = () => telegram.messages.filter((message) => message.chatId === chatId);
  const matches = (label) => (button) =>
    typeof label === 'string' ? button.text.includes(label) : label.test(button.text);

  const person = {
    chatId,
    get messages() {
      return mine();
    },
    get last() {
      return mine().at(-1);
    },
    /** The labels under the last message. */
    get buttons() {
      return person.last.buttons.map(({ text }) => text);
    },
    /** The text of everything that came since it was last read. */
    news() {
      const fresh = mine().slice(read);
      read = mine().length;
      return fresh.map(({ text }) => text).join('\n');
    },
    /** Sends a message and returns what came back. */
    async say(text, options) {
      person.news();
      telegram.say(chatId, text, options);
      await settle();
      return person.news();
    },
    /** Taps the button with this label, on `message` or else on the latest message that has one. */
    async tap(label, message = mine().findLast(({ buttons }) => buttons.some(matches(label)))) {
      const button = message?.buttons.find(matches(label));
      if (!button)
        throw new Error(`No button "${label}". The last message is: ${person.last?.text} [${person.buttons}]`);
      person.news();
      telegram.tap(message, button.callback_data);
      await settle();
      return person.news();
    },
    /** Waits for a message, not yet read, that includes `text`. */
    async hears(text) {
      const message = await telegram.until(() =>
        mine()
          .slice(read)
          .find((candidate) => candidate.text.includes(text)),
      );
      read = mine().indexOf(message) + 1;
      return message;
    },
  };
  return person;
}
