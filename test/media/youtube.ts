import { onTestFinished } from 'vitest';
import { googleError } from '../connections/google.ts';
import { serve } from '../fakes/server.ts';

const DEFAULTS = { privacyStatus: 'public', embeddable: true, license: 'youtube' };

/** YouTube's resumable uploads and its videos resource, as their docs describe them. */
export async function fakeYouTube() {
  /** `after` sees each piece once it is stored and may answer in YouTube's place. */
  const youtube = { sessions: [], videos: new Map(), bytesSent: 0, audited: true, after() {} };

  async function begin(request, url) {
    const { snippet, status } = await request.json();
    const { title, description } = snippet;
    if (!title || /[<>]/.test(title + description) || Buffer.byteLength(description) > 5000)
      return googleError(400, 'The request metadata is invalid.');
    const size = Number(request.headers.get('x-upload-content-length'));
    const id = youtube.sessions.push({ snippet, status: { ...DEFAULTS, ...status }, size, bytes: Buffer.alloc(0) });
    return new Response(null, { headers: { location: youtube.location ?? `${url.href}&upload_id=${id}` } });
  }

  async function receive(request, id) {
    const session = youtube.sessions[id - 1];
    if (session.expired) return googleError(404, 'Not Found');
    const [, from, to, size] = /^bytes (?:(\d+)-(\d+)|\*)\/(\d+)$/.exec(request.headers.get('content-range'));
    if (from) {
      const piece = Buffer.from(await request.arrayBuffer());
      const fits = Number(to) + 1 === session.size || piece.length % (256 * 1024) === 0;
      if (Number(from) !== session.bytes.length || piece.length !== to - from + 1 || !fits)
        return googleError(400, 'Bad range');
      youtube.bytesSent += piece.length;
      session.bytes = Buffer.concat([session.bytes, piece]);
    }
    const done = session.bytes.length === Number(size);
    if (done) youtube.videos.set(`-vid${id}`, session);
    const range = session.bytes.length > 0 && { range: `bytes=0-${session.bytes.length - 1}` };
    return (
      (from && youtube.after(session)) ||
      (done
        ? Response.json({ id: `-vid${id}`, status: session.status }, { status: 201 })
        : new Response(null, { status: 308, headers: { ...range } }))
    );
  }

  const server = await serve(async (request) => {
    const url = new URL(request.url);
    const query = Object.fromEntries(url.searchParams);
    if (url.pathname === '/token') return { access_token: 'access', expires_in: 3599 };
    if (request.headers.get('authorization') !== 'Bearer access') return googleError(401, 'Invalid credentials');
    if (url.pathname === '/upload/youtube/v3/videos' && query.uploadType === 'resumable')
      return request.method === 'POST' ? begin(request, url) : receive(request, query.upload_id);
    if (url.pathname !== '/youtube/v3/videos') return googleError(404, 'Not Found');
    if (request.method === 'DELETE') return new Response(null, { status: youtube.videos.delete(query.id) ? 204 : 404 });
    if (request.method === 'PUT') {
      const { id, status } = await request.json();
      const video = youtube.videos.get(id);
      video.status = { ...DEFAULTS, ...status, ...(!youtube.audited && { privacyStatus: 'private' }) };
      return youtube.after(video) || { id, status: video.status };
    }
    const { status } = youtube.videos.get(query.id) ?? {};
    return { items: status ? [{ id: query.id, status, statistics: { viewCount: '1200', likeCount: '34' } }] : [] };
  });
  onTestFinished(server.close);
  return Object.assign(youtube, {
    env: { GOOGLE_API_ROOT: server.url, GOOGLE_CLIENT_ID: 'client-1', GOOGLE_CLIENT_SECRET: 'client-secret' },
  });
}
