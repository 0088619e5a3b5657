import { claudeCodeModels } from '../../adapters/coders/claude.ts';
import { codexModels } from '../../adapters/coders/codex.ts';
import { anthropic } from '../../adapters/models/anthropic.ts';
import { local, openai } from '../../adapters/models/openai.ts';
import { jev, laya } from '../../adapters/models/typesafe.ts';
import type { JudgeService, ModelProvider } from '../../domain/core/index.ts';

export const providers: ModelProvider[] = [anthropic, openai, local, claudeCodeModels, codexModels];

export const judges: JudgeService[] = [jev, laya];
