/** The three characters that Telegram's HTML and Slack's mrkdwn reserve. Neither needs quotes escaped. */
export const escapeHtml = (text: string): string =>
  text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
