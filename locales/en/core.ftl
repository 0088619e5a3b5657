assistant = Retinue
owner-name = Owner
more = More
back = Back
cancel = Cancel
undo = Undo
field = { $name }: { $value }

## Errors

error-unexpected = Something went wrong on my side. Try again; if it keeps happening, the service’s log has the details.
error-invalid = That doesn’t fit: { $problems }
error-gone = I can’t find that. It may have been removed.
only-owner = Only the owner of the house can do that. Ask them.
only-members = Guests can’t do that. Ask a member of the house.
config-invalid = The setting { $name } can’t be used: { $problem }. Correct it and try again.
vault-wrong-key = The vault doesn’t open with this key. Put back the data folder’s vault.key, or set RETINUE_VAULT_KEY to the key that it was made with.
account-missing = That needs a { $account } account, and none is connected. Connect one with /admin.
account-unknown = I don’t know accounts of the kind “{ $kind }”. The kinds are { $kinds }.

## Spending

purse-house = The house’s limit
purse-person = Your limit
limit-day = { $name } of { $limit } a day has no room for this. It starts afresh at midnight, and commands still work. { $whose ->
    [house] The owner can raise it in /settings.
    [person] The owner can raise it in /people.
   *[other] It can be raised in /companies.
  }
limit-month = { $name } of { $limit } a month has no room for this. Raise it, or wait for next month.
limit-run = This work reached its budget of { $limit }, so it stopped.

## Models

model-none = No model is set up, so I can only follow commands (/help lists them). The owner can add one in /admin, or with “retinue setup” on the machine.
letter-secret-gone = A message with a code or a link did not arrive, and I keep no copy. Ask for a new one.
model-unknown = I don’t know the model “{ $name }”. Write it as provider/model, where the providers are { $providers }.
model-not-allowed = { $name } is not among the models that you may use. Pick one of yours, or ask the owner.
model-garbled = The model’s answer made no sense, twice. Try again, or pick a stronger model in /settings.

## Decisions

decision-answered = ✓ { $option }
decision-expired = Expired without an answer.
decision-replaced = Replaced by a newer one.
decision-withdrawn = No longer needed.
decision-outcome = { $title } — { $outcome }
decision-asked-elsewhere = That needs a yes, so I asked { $name } in private.
decision-closed = That is no longer open, so nothing was done. /needs shows what is.

## The gate

action-unavailable = { $name } is not available here.
replay-diverged = The work took another path after it resumed, so I stopped it. Start it again.
rule-blocked = A rule forbids it: “{ $rule }”. See /rules.
rule-blocked-privately = A rule forbids it. See /rules.
approval-title = { $asker } wants to { $what }
approve-once = Approve once
approve-always = Always for this routine
approve-deny = Deny
approval-denied = It was denied.
approval-lapsed = It was not approved in time.
cause-preset = I ask because this can’t be undone.
cause-permit = You allowed this for this routine.
cause-rule = I ask because of the rule “{ $rule }”.
cause-company = I ask because of the company’s rule “{ $rule }”.
cause-level = I ask because of the company’s decision levels.
cause-always = This is always for a person to decide.
cause-guest = A guest’s changes wait for you.
cause-host = I haven’t been to { $host } for you before, so I ask this once.
unknown-title = I can’t tell whether { $asker } managed to { $what }
unknown-advice = No answer came back, and I won’t repeat it blindly. Please check, then tell me.
unknown-happened = It went through
unknown-again = Do it again
unknown-leave = Leave it
unknown-left = Its outcome is unknown, and it was left at that.
undo-impossible = That can’t be undone, or it already was.

## History

revision-undone = Undid: { $change }
revision-went-back = Went back to { $time }
