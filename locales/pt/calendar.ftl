account-calendar-steps =
    Para ler uma agenda, informe o endereço ICS dela. No Google Agenda, é o “Endereço secreto no formato iCal”, nas configurações da agenda.
    Para também criar eventos, informe um servidor CalDAV, como https://caldav.icloud.com, com seu usuário e uma senha de app.
field-calendar-ics = Endereços ICS, separados por espaços
field-calendar-server = Servidor CalDAV
field-calendar-user = Usuário
field-calendar-password = Senha de app
calendar-empty-account = A conta de agenda está vazia. Informe um endereço ICS ou um servidor CalDAV.
calendar-unreadable = O que { $calendar } enviou não é uma agenda completa. Confira se o endereço é o do formato iCal.
calendar-bad-event = Não consigo calcular quando “{ $title }” acontece, em { $calendar }. Corrija ou apague esse evento, ou pergunte por um período menor.
calendar-unknown-zone = Uma agenda usa o fuso “{ $zone }” sem dizer qual é. Dê outro fuso a esse evento.
calendar-bad-time = Não consigo ler “{ $time }” como horário. Escreva como 2027-01-31 ou 2027-01-31T09:30.
calendar-backwards = O fim vem antes do início. Confira os dois horários.
calendar-too-many = Esse período tem mais de { $most } eventos. Pergunte por um menor.
calendar-too-much = { $calendar } tem mais do que consigo calcular. Pergunte por um período menor.
calendar-bad-password = { $host } recusou o usuário ou a senha. Crie outra senha de app e conecte a agenda de novo em /admin.
calendar-insecure = Não envio uma senha para { $host } sem criptografia. Use o endereço que começa com https://.
calendar-not-caldav = { $host } não respondeu como um servidor CalDAV. Confira o endereço, o usuário e a senha.
calendar-none = { $host } não tem agendas suas. Crie uma lá primeiro.
calendar-unknown = Não há uma agenda “{ $name }” onde criar. Escolha entre { $names }.
calendar-read-only = Essa agenda não pode ser alterada. Indique outra.
calendar-needs-caldav = Um endereço ICS só pode ser lido. Para criar eventos, conecte um servidor CalDAV em /admin.
