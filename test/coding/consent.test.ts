import { expect, test } from 'vitest';
import { createCompany } from '../../domain/companies/index.ts';
import { giveWork } from '../../domain/work/index.ts';
import { codeCall, connect, developers, startCoding } from './support.ts';

test('with no sandbox, nothing runs before the owner’s yes, which lasts until the agent’s program changes', async () => {
  const house = await startCoding({ ana: { coder: 'opencode' } });
  const { owner, programs } = house;
  programs.does('echo $$ > a.txt', 'opencode');
  await house.code();
  expect(owner.news()).toContain('Ana of Couriers wants to code in acme/site with opencode, with no sandbox.');
  await owner.tap('Deny');
  expect([programs.starts(), house.results()[0]]).toEqual([0, expect.stringContaining('didn’t agree')]);

  await house.code();
  await house.restart();
  await owner.tap('Approve once');
  await house.code();
  expect(programs.starts()).toBe(1);
  await owner.tap('Always for this agent');
  expect(await house.code()).toMatchObject({ pushed: true });

  await owner.tap('Ask me again');
  await house.code();
  expect(programs.starts()).toBe(3);
  await owner.tap('Always for this agent');
  await house.edit(({ file }) => Object.assign(file.members.at(-1), { coder: 'codex', code_sandbox: false }));
  await house.code();
  expect(owner.last.text).toContain('with Codex, with no sandbox');
});

test('for someone else’s company the owner is asked, and learns nothing of it', async () => {
  const house = await startCoding();
  const { core, owner } = house;
  const rita = await house.pair({ member: 'Rita' });
  const file = { format: 1, name: 'Hush', ...developers({ code_sandbox: false }) };
  const company = await createCompany(core, await core.people.get(rita.id), file);
  await connect(house, company, 'ana', house.remote);
  house.programs.does('echo "$@" > a.txt');
  house.cast({ ana: () => [codeCall()] });
  const earlier = owner.messages.length;
  await giveWork(core, company, company.member('ana'), { instructions: 'Fix it' });
  await house.idle();
  expect(owner.last.text).toContain('One of Rita’s agents wants to code with Claude Code');
  expect(await rita.say('/needs')).not.toContain('sandbox');
  await owner.tap('Approve once');
  expect(
    owner.messages
      .slice(earlier)
      .map(({ text }) => text)
      .join(),
  ).not.toMatch(/Hush|Ana|acme/);
  expect(house.results()[0]).toContain('"pushed":true');
});

test('the program, its model and the variables are set with buttons', async () => {
  const house = await startCoding();
  const { owner } = house;
  await house.open(['Team', 'Ana', 'Coding', 'Program', 'opencode']);
  expect(owner.last.text).toContain('opencode will have no sandbox');
  await owner.tap('Confirm');
  await house.open(['Team', 'Ana', 'Coding', 'Model']);
  await owner.say('openai/gpt-5-mini');
  await owner.tap('Confirm');

  await house.open(['Knowledge', 'Variables for coding', 'Variables']);
  expect(await owner.say('just words')).toContain('Write NAME=value');
  expect(await owner.say('PATH=/x')).toContain('PATH can’t be set');
  await owner.say('\uFEFFexport CI = true\r\n\r\n# Ours\r\nTITLE="a=b c"');
  await owner.tap('Confirm');
  const company = await house.company();
  expect([company.member('ana').coder, company.file.code_env]).toEqual([
    'opencode/openai/gpt-5-mini',
    { CI: 'true', TITLE: 'a=b c' },
  ]);
});
