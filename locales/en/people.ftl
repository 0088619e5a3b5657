command-people = The people of the house
resource-person = People
people-role = Role
people-role-owner = Owner
people-role-member = Member
people-role-guest = Guest
people-responsible = Responsible person
people-models = Models
people-models-all = All of the house’s
people-limit = Daily limit
people-limit-house = The house’s
people-limit-reached = The limit was reached today.
people-limited = Reached their limit today: { $names }
people-limit-above-house = A person’s limit can be at most the house’s, which is { $limit } a day. /settings changes that.
people-model-not-house = { $name } is not one of the house’s models. Add it in /settings first.
people-own-name = Each person changes their own name, in /settings.
people-role-fixed = A guest can become a member, but no other role can change: a guest’s changes are shown to someone else. Remove the person and invite them again instead.
people-responsible-guest = A guest can’t answer for anyone. Pick a member or the owner.
people-answers-for-you = From now on, your changes wait for { $name }, who sees what they are.
people-owner-stays = The owner can’t be removed.
people-remove-warning = { $name } is shut out at once, and their conversations, memory, routines and accounts are deleted. Their guests become the owner’s.

## Invites

people-invite-member = Invite a member
people-invite-guest = Invite a guest
people-invite-member-name = What is their name? A member has their own memory, accounts and routines, which you can’t see.
people-invite-guest-name = What is their name? A guest can only ask, and their changes wait for someone else.
people-invite-responsible = Who answers for the changes that { $name } asks for?
people-invite-namesake = There is a { $name } here already, and this code brings in a different person. People link their own further channels, in /settings.

## A person's channels

people-channels = My channels
people-usual = usual
people-link = Link another channel
people-recovery = Get a recovery code
people-recovery-how = Keep this somewhere safe, outside this chat, then delete this message. If you lose all your channels, send it to Retinue from a new one. It works once, replaces any earlier recovery code, and lets whoever has it in as you.
people-recovered = Your recovery code was just used on { $channel }. If that wasn’t you, unlink it now.
people-unlink = Unlink { $channel }
people-unlink-sure = Unlink { $channel }? I will stop answering there, and forget our conversation there. Your memory and routines stay.
people-unlink-yes = Yes, unlink it
people-unlink-last = That is your only channel. Link another first.
people-unlinked = { $channel } is unlinked.

## Groups

command-group = Let me answer in a group
group-how = Add me to a group, then mention me there with /group. I answer only the people of the house, only when mentioned or replied to, and never with anything private.
group-enabled = I’m on in this group. I answer the people of the house when they mention me or reply to me, and keep private things for private chats. “/group off” turns me off here.
group-disable = Turn off in { $name }
group-disabled = I no longer answer in { $name }, and I forgot the conversation there.
group-untitled = A group
group-routines-private = Routines are private, so ask me in our own chat, or use /run.
group-answered-privately = { $name }, I answered in our own chat.

## Destinations

destination-gone = (A place that this was meant for is gone, so you get it here. Pick another in the routine’s settings.)
outage-down = { $name } is not working. { $reason }
outage-over = { $name } was not working from { $since } until now. What waited for it is on its way.
account-telegram-bot = Extra Telegram bot
bots-title = Extra bots
bots-how = An extra bot sends your routines’ messages to one chat, such as a family group, and answers nobody. Create it with @BotFather and enter its token in /admin, never in a chat.
bots-write-to-it = Send “{ $name }” a message, or add it to a group and mention it there. Then choose Detect chat.
bots-detect = Detect chat
bots-nothing-yet = Nobody has written to it yet.
bots-which = These wrote to it: groups by name, and people by what they said. Which should it send to?
bots-hello = Retinue’s messages will arrive here.
bots-sends-to = “{ $name }” sends to { $chat }. You can pick it as a routine’s destination.
bots-change = Change chat
bots-remove-sure = Remove “{ $name }” and delete its token?
bots-remove-yes = Yes, remove it
bots-removed = “{ $name }” is removed.
bots-too-many = You have { $most } extra bots, which is the most. Remove one in /settings first.
bots-token-taken = That bot is in use here already. Create another with @BotFather.
