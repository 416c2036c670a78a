"""What a download says for itself, in English and French."""

from pathlib import Path

_ENGLISH = {
    "win32": """\
If you are still inside the zip, right-click it and choose Extract All. Then open the new folder and
double-click Side or Squared.

The games are not signed, so the first time Windows may say "Windows protected your PC".
Click "More info", then "Run anyway".

If it says instead that Smart App Control has blocked the game, there is no such button. That setting refuses
unsigned programs, and has no exceptions. It is in Windows Security, under "App & browser control". On some
versions of Windows it cannot be turned on again once it is off, so you may prefer to use another computer.
""",
    "darwin": """\
Drag this whole folder to Applications, then double-click Side or Squared.

The games are not signed, so the first time macOS says that it could not verify them. For each game:

  1. Click Done, and not Move to Trash.
  2. Open System Settings, choose Privacy & Security, and scroll down to Security.
  3. Click Open Anyway beside the game's name. Confirm, and give your password.

On macOS 14 or older there is a shorter way: hold Control, click the game, choose Open, and click Open.
""",
    "linux": "Extract the whole folder, then double-click Side or Squared.\n",
    "all": """\
Keep this folder together; it may be anywhere.
Drag a pack, a photo or a palette onto Side's window to try it.
Your scores and packs are kept in your own user folder, so a newer download finds them.
side-cli is Side for a terminal: try side-cli --help.
The Licences folder has the terms of the libraries that the games use.
""",
}

_FRENCH = {
    "win32": """\
Si vous êtes encore dans le zip, faites un clic droit dessus et choisissez Extraire tout. Ouvrez ensuite le
nouveau dossier et double-cliquez sur Side ou Squared.

Les jeux ne sont pas signés. La première fois, Windows peut donc afficher « Windows a protégé votre
ordinateur ». Cliquez sur « Informations complémentaires », puis sur « Exécuter quand même ».

S’il annonce plutôt que le Contrôle intelligent des applications a bloqué le jeu, ce bouton n’existe pas. Ce
réglage refuse les programmes non signés, sans exception. Il se trouve dans Sécurité Windows, sous « Contrôle
des applications et du navigateur ». Certaines versions de Windows ne permettent pas de le réactiver : vous
préférerez peut-être un autre ordinateur.
""",
    "darwin": """\
Faites glisser tout ce dossier dans Applications, puis double-cliquez sur Side ou Squared.

Les jeux ne sont pas signés. La première fois, macOS dit donc qu’il n’a pas pu les vérifier. Pour chaque jeu :

  1. Cliquez sur Terminé, et non sur Placer dans la corbeille.
  2. Ouvrez Réglages Système, choisissez Confidentialité et sécurité, et descendez jusqu’à Sécurité.
  3. Cliquez sur Ouvrir quand même, à côté du nom du jeu. Confirmez, puis donnez votre mot de passe.

Jusqu’à macOS 14, il y a plus court : maintenez Contrôle, cliquez sur le jeu, choisissez Ouvrir, puis Ouvrir.
""",
    "linux": "Extrayez tout le dossier, puis double-cliquez sur Side ou Squared.\n",
    "all": """\
Ne séparez pas les fichiers de ce dossier ; il peut être placé n’importe où.
Faites glisser un pack, une photo ou une palette sur la fenêtre de Side pour l’essayer.
Vos scores et vos packs sont gardés dans votre dossier personnel, où une version plus récente les retrouve.
side-cli est Side pour le terminal : essayez side-cli --help.
Le dossier Licences contient les conditions des bibliothèques que les jeux utilisent.
""",
}


def write_read_me(folder: Path, system: str) -> None:
    for name, parts in (("Read Me.txt", _ENGLISH), ("Lisez-moi.txt", _FRENCH)):
        (folder / name).write_text(f"Side & Squared\n\n{parts[system]}\n{parts['all']}", "utf-8")
