import { z } from 'zod';
import { action } from '../core/index.ts';
import { args, boolean, flag, maybeText, maybeTexts, number, ok, pack, string, text, textUpTo } from './shapes.ts';

const video = args({ video: text }, 'video');

export const youtube = {
  upload: action({
    name: 'youtube.upload',
    risk: 'reversible',
    summary: 'Upload a checked video, as private.',
    account: 'youtube',
    input: args({ media: text, title: textUpTo(100), description: maybeText, tags: maybeTexts, made_for_kids: flag }),
    output: z.object({ video: string, url: string, privacy: string }),
  }),
  publish: action({
    name: 'youtube.publish',
    risk: 'irreversible',
    summary: 'Make a video public.',
    account: 'youtube',
    input: video,
    output: z.object({ ok: boolean, url: string }),
    facts: () => ({ public: true }),
  }),
  stats: action({
    name: 'youtube.stats',
    risk: 'read',
    summary: 'How a video is doing.',
    account: 'youtube',
    input: video,
    output: z.object({ views: number, likes: number, comments: number, privacy: string }),
  }),
};

export const linkedin = {
  post: action({
    name: 'linkedin.post',
    risk: 'irreversible',
    summary: 'Post on the company page.',
    account: 'linkedin',
    input: args({ text: textUpTo(3000) }, 'text'),
    output: z.object({ post: string }),
    facts: () => ({ public: true }),
  }),
};

export const publish = {
  assisted: action({
    name: 'publish.assisted',
    risk: 'notify',
    summary: 'Hand the CEO a ready post for a network such as Instagram.',
    input: args({ where: text, text, media: maybeText }),
    output: ok,
    facts: () => ({ public: true }),
  }),
};

export const publishingPack = pack('publishing', 'YouTube, LinkedIn, others', 'company', youtube, linkedin, publish);
