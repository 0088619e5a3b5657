purpose-coding = Coding

setup-provider-claude-code = Claude Code, on my Claude plan
setup-provider-claude-code-steps = On this machine, run “npm install -g @anthropic-ai/claude-code”, then “claude auth login”. Leave the token empty, unless you made one with “claude setup-token”.
field-CLAUDE_CODE_OAUTH_TOKEN = Token
setup-provider-codex = Codex, on my ChatGPT plan
setup-provider-codex-steps = On this machine, run “npm install -g @openai/codex”, then “codex login”.

coder-missing = { $title } is not installed on this machine. Run “npm install -g { $package }” there, then “{ $login }”.
coder-outdated = This version of { $title } can’t be used as a model. Run “npm install -g { $package }” on the machine to update it.
coder-signed-out = { $title } is not signed in. Run “{ $login }” on the machine, as the user that runs Retinue. If it is signed in there already, update it.
coder-knows-subscriber = Claude Code may have told its model the subscriber’s email address, so I dropped its answer. Run “claude setup-token” on the machine, and save the token as CLAUDE_CODE_OAUTH_TOKEN.
coder-plan-used-up = The plan behind { $title } is used up for now. Try again when it resets, or pick another model in /settings.
coder-no-sandbox = { $title } couldn’t start its sandbox ({ $reason }). On Linux, install bubblewrap and socat.
coder-timed-out = { $title } gave no answer in { $minutes } minutes. Try again.
coder-failed = { $title } stopped with an error ({ $reason }). Check that it is up to date and knows the model, then try again.

resource-company-coding = Coding
resource-company-variables = Variables for coding
coding-title = { $name }: coding
coding-coder = Program
coding-model = Model
coding-model-usual = the usual one
coding-sandbox = Sandbox
coding-variables = Variables
coding-variables-hint = One NAME=value on each line. Agents can read them, so put no secrets here.
coding-variable-malformed = I can’t read “{ $line }” as a variable for coding. Write NAME=value, with letters, digits and _ in the name.
coding-variable-reserved = { $name } can’t be set for coding, since it could get around the sandbox. Remove it from the variables.
coding-unknown-coder = I don’t know the coding program “{ $name }”. Pick one of { $names } under Coding, on the agent’s card.
coding-unsandboxed-warning = { $title } will have no sandbox, so the house’s owner is asked before it runs.

coding-consent-own = { $name } of { $company } wants to code in { $repo } with { $title }, with no sandbox.
coding-consent-other = One of { $name }’s agents wants to code with { $title }, with no sandbox.
coding-consent-risk = Its commands would run on this machine as you do. They could read or change any of your files, Retinue’s keys and data included.
coding-consent-once = Approve once
coding-consent-always = Always for this agent
coding-consent-deny = Deny
coding-consent-kept = This agent may code with no sandbox until its Coding settings change.
coding-consent-take-back = Ask me again
coding-consent-taken-back = I’ll ask you before this agent next codes with no sandbox.
coding-consent-denied = The house’s owner didn’t agree to coding with no sandbox. Pick Claude Code or Codex with the sandbox on, under Coding.

coding-cap-money = Coding may spend { $limit } here, which leaves no room for another step.
coding-cap-time = Coding may take { $minutes } minutes at a time.
coding-cap-turns = Coding may take { $turns } turns at a time.
coding-no-base = { $repo } has no branch named “{ $base }”. Name another, or none for the default one.
coding-branch-over = { $branch } is not in { $repo }, or was merged. Name the head of an open pull request, or none for this task’s own.
coding-branch-not-ours = “{ $branch }” is not a branch that an agent made. Name one that starts with retinue/, or none for this task’s own.
coding-empty = { $repo } has no commits yet. Add a first one on GitHub, such as a README.
coding-denied = GitHub refused this agent’s token for { $repo }. Give the token read and write access to that repository’s contents.
coding-moved = Someone pushed to { $branch } in the meantime, so nothing was pushed. Try again to work on top of their changes.
coding-undo-moved = { $branch } has newer commits, so I left it alone. Undo those first, or revert this one on GitHub.
coding-git-failed = git said “{ $cause }”. Check the repository’s name and the agent’s GitHub account.
