account-calendar-steps =
    To read a calendar, enter its ICS address. In Google Calendar, that is the “Secret address in iCal format” in the calendar’s settings.
    To add events too, enter a CalDAV server, such as https://caldav.icloud.com, with your user name and an app password.
field-calendar-ics = ICS addresses, with spaces between them
field-calendar-server = CalDAV server
field-calendar-user = User name
field-calendar-password = App password
calendar-empty-account = The calendar account is empty. Enter an ICS address or a CalDAV server.
calendar-unreadable = What { $calendar } sent is not a whole calendar. Check that the address is the one in iCal format.
calendar-bad-event = I can’t work out when “{ $title }” happens, in { $calendar }. Fix or delete that event, or ask about a shorter period.
calendar-unknown-zone = A calendar uses the time zone “{ $zone }” without saying what it is. Give that event another zone.
calendar-bad-time = I can’t read “{ $time }” as a time. Write it like 2027-01-31 or 2027-01-31T09:30.
calendar-backwards = The end comes before the start. Check the two times.
calendar-too-many = That period has over { $most } events. Ask about a shorter one.
calendar-too-much = { $calendar } holds more than I can work through. Ask about a shorter period.
calendar-bad-password = { $host } turned down the user name or the password. Make a new app password, and connect the calendar again in /admin.
calendar-insecure = I won’t send a password to { $host } in the clear. Use its address that starts with https://.
calendar-not-caldav = { $host } didn’t answer as a CalDAV server does. Check the address, the user name and the password.
calendar-none = { $host } has no calendars for you. Create one there first.
calendar-unknown = There is no calendar “{ $name }” to add to. Choose from { $names }.
calendar-read-only = That calendar can’t be changed. Name another one.
calendar-needs-caldav = An ICS address can only be read. To add events, connect a CalDAV server in /admin.
