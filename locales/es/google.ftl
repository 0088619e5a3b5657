google-no-client = El inicio de sesión con Google no está configurado. El propietario introduce una vez el ID y el secreto de cliente de Google, en /admin.
google-bad-client = Google rechazó el ID o el secreto de cliente de esta casa. El propietario puede introducir otros en /admin.
google-sign-in-failed = Google no terminó el inicio de sesión. Empieza de nuevo.
google-not-granted = El acceso que hace falta quedó sin marcar. Vuelve a iniciar sesión y marca todas las casillas.
google-expired = La sesión de Google para { $account } caducó o fue revocada. Vuelve a conectarla en /admin. Si pasa cada semana, el propietario debería publicar la app en Google Cloud.
google-refused = Google lo rechazó: { $reason } Revisa lo que se pidió, y que la cuenta tenga acceso.

## Sheets

account-sheets-steps = Inicia sesión con la cuenta de Google que puede abrir tus hojas de cálculo.
sheets-bad-address = Esa no es la dirección de una hoja de cálculo. Cópiala del navegador con la hoja abierta.
sheets-no-tab = Esa pestaña ya no está en la hoja de cálculo. Vuelve a copiar su dirección.
sheets-rows-changed = No encuentro esas filas como las dejé, así que no quité nada. Elimínalas en la hoja de cálculo.
