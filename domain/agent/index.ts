export { type Outcome, type OwnTool, runAgent } from './agent.ts';
export { fitted, roomFor, takeWithin } from './room.ts';
export { parametersOf } from './toolbox.ts';
