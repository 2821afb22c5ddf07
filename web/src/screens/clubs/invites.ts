export const inviteLink = (invite: string): string => `${location.origin}/join/${invite}`;

/**
 * The invite in what someone pasted: a link, a message with the link in it, or the code alone.
 * `host` is the link's, if it has one.
 */
export function readInvite(text: string): { invite: string; host?: string } | null {
  const link = /(?:https?:\/\/([^\s/]+))?\/join\/([a-z0-9]+)/i.exec(text);
  const invite = link?.[2] ?? /^\s*([a-z0-9]+)\s*$/i.exec(text)?.[1];
  return invite ? { invite: invite.toLowerCase(), host: link?.[1]?.toLowerCase() } : null;
}
