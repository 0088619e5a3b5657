export { type UploadedVideo, uploadedVideos } from './uploads.ts';
