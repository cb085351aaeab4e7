<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de_DE" sourcelanguage="en">
<context>
    <name>ActivityDialog</name>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>The cluster whose commands are listed.</source>
        <translation>Der Cluster, dessen Befehle aufgelistet werden.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Dauer</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Select a command to see all of it.</source>
        <translation>Wählen Sie einen Befehl aus, um ihn ganz zu sehen.</translation>
    </message>
    <message>
        <source>A name that ends in .sh is one of Outrigger&apos;s own scripts. What you type in a terminal, and file copies, are not listed. Nothing here is saved.</source>
        <translation>Namen auf .sh sind Outriggers eigene Skripte. Terminaleingaben und Dateikopien werden nicht aufgeführt. Nichts hiervon wird gespeichert.</translation>
    </message>
</context>
<context>
    <name>AvoidedDialog</name>
    <message>
        <source>Jobs that you submit from Outrigger stay off these nodes, unless their --nodelist asks for one.</source>
        <translation>Jobs, die Sie aus Outrigger abschicken, meiden diese Knoten, sofern ihre --nodelist keinen davon anfordert.</translation>
    </message>
    <message>
        <source>The cluster&apos;s computers (nodes) to stay off, where nid[001-004] stands for nid001 to nid004.</source>
        <translation>Die Rechner (Knoten) des Clusters, die gemieden werden; nid[001-004] steht für nid001 bis nid004.</translation>
    </message>
    <message>
        <source>Nodes, such as nid[001-004]</source>
        <translation>Knoten, etwa nid[001-004]</translation>
    </message>
    <message>
        <source>A note for yourself on why you avoid these nodes.</source>
        <translation>Eine Notiz für Sie selbst, warum Sie diese Knoten meiden.</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>Grund</translation>
    </message>
    <message>
        <source>After this many days your jobs may use these nodes again, and 0 avoids them until you remove them.</source>
        <translation>Nach so vielen Tagen dürfen Ihre Jobs die Knoten wieder nutzen; bei 0 erst, wenn Sie sie entfernen.</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Until removed</source>
        <translation>Bis zum Entfernen</translation>
    </message>
    <message>
        <source> days</source>
        <translation> Tage</translation>
    </message>
    <message>
        <source>Avoid</source>
        <translation>Meiden</translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation>Gemiedene Knoten</translation>
    </message>
    <message>
        <source>Node</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Until</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Stop avoiding</source>
        <translation>Nicht mehr meiden</translation>
    </message>
    <message>
        <source>Copy as --exclude</source>
        <translation>Als --exclude kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>ChangeDialog</name>
    <message>
        <source>A job waits its turn for a computer of the cluster, while the login node starts at once but is shared by everyone.</source>
        <translation>Ein Job wartet auf einen Rechner des Clusters; der Login-Knoten startet sofort, wird aber von allen geteilt.</translation>
    </message>
    <message>
        <source>Where it runs</source>
        <translation>Ausführungsort</translation>
    </message>
    <message>
        <source>Run as a job, with options</source>
        <translation>Als Job ausführen, mit Optionen</translation>
    </message>
    <message>
        <source>Run on the login node</source>
        <translation>Auf dem Login-Knoten ausführen</translation>
    </message>
    <message>
        <source>What the job asks the cluster for, such as time and memory, written as options of Slurm&apos;s sbatch command.</source>
        <translation>Was der Job vom Cluster anfordert, etwa Zeit und Speicher, als Optionen von Slurms Befehl sbatch.</translation>
    </message>
    <message>
        <source>Options for sbatch</source>
        <translation>Optionen für sbatch</translation>
    </message>
    <message>
        <source>This script makes the change, in its “apply” part:</source>
        <translation>Dieses Skript nimmt die Änderung vor, in seinem Teil „apply“:</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
    <message>
        <source>Show the script</source>
        <translation>Skript anzeigen</translation>
    </message>
</context>
<context>
    <name>ChangeJobDialog</name>
    <message>
        <source>Change a waiting job</source>
        <translation>Wartenden Job ändern</translation>
    </message>
    <message>
        <source>&amp;Time limit</source>
        <translation>&amp;Zeitlimit</translation>
    </message>
    <message>
        <source>&amp;Partition</source>
        <translation>&amp;Partition</translation>
    </message>
    <message>
        <source>&amp;QOS</source>
        <translation>&amp;QOS</translation>
    </message>
    <message>
        <source>The longest that the job may run before the cluster stops it.</source>
        <translation>So lange darf der Job höchstens laufen, bevor der Cluster ihn beendet.</translation>
    </message>
    <message>
        <source>The named group of the cluster&apos;s computers that the job waits for, each group with its own hardware and limits.</source>
        <translation>Die benannte Gruppe von Rechnern, auf die der Job wartet; jede hat eigene Hardware und Grenzen.</translation>
    </message>
    <message>
        <source>Quality of service: a named set of limits and a priority that the cluster offers, such as one for short tests.</source>
        <translation>Quality of Service: ein benannter Satz von Grenzen mit einer Priorität, etwa für kurze Tests.</translation>
    </message>
</context>
<context>
    <name>CheckDialog</name>
    <message>
        <source>&amp;Nodes</source>
        <translation>&amp;Knoten</translation>
    </message>
    <message>
        <source>Which of the cluster&apos;s computers (nodes) to check; a partition is a named group of them.</source>
        <translation>Welche Rechner (Knoten) des Clusters geprüft werden; eine Partition ist eine benannte Gruppe davon.</translation>
    </message>
    <message>
        <source>A host list</source>
        <translation>Eine Hostliste</translation>
    </message>
    <message>
        <source>All idle nodes</source>
        <translation>Alle ungenutzten Knoten</translation>
    </message>
    <message>
        <source>All nodes with GPUs</source>
        <translation>Alle Knoten mit GPUs</translation>
    </message>
    <message>
        <source>The names of the nodes to check, where nid[001-004] stands for nid001 to nid004.</source>
        <translation>Die Namen der zu prüfenden Knoten; nid[001-004] steht für nid001 bis nid004.</translation>
    </message>
    <message>
        <source>Host list</source>
        <translation>Hostliste</translation>
    </message>
    <message>
        <source>Such as nid[001-004,007], or paste an sbatch line with --exclude</source>
        <translation>Etwa nid[001-004,007] oder eine sbatch-Zeile mit --exclude</translation>
    </message>
    <message>
        <source>&amp;Level</source>
        <translation>&amp;Umfang</translation>
    </message>
    <message>
        <source>How thorough the check is: a more thorough one takes longer and uses more GPU time.</source>
        <translation>Wie gründlich die Prüfung ist: Eine gründlichere dauert länger und braucht mehr GPU-Zeit.</translation>
    </message>
    <message>
        <source>Environment only: no GPU checks, and uses little of your allocation</source>
        <translation>Nur Umgebung: keine GPU-Prüfungen, braucht wenig Kontingent</translation>
    </message>
    <message>
        <source>Quick: the environment, and every GPU check once</source>
        <translation>Schnell: die Umgebung und jede GPU-Prüfung einmal</translation>
    </message>
    <message>
        <source>Stress test: repeat the GPU checks</source>
        <translation>Dauertest: GPU-Prüfungen wiederholen</translation>
    </message>
    <message>
        <source>&amp;Stress test for</source>
        <translation>&amp;Dauertest für</translation>
    </message>
    <message>
        <source>How long the GPU checks are repeated on each node, to catch faults that come and go.</source>
        <translation>Wie lange die GPU-Prüfungen auf jedem Knoten wiederholt werden, um sporadische Fehler zu finden.</translation>
    </message>
    <message>
        <source> min</source>
        <translation> min</translation>
    </message>
    <message>
        <source>&amp;GPUs of each node</source>
        <translation>&amp;GPUs pro Knoten</translation>
    </message>
    <message>
        <source>How many of each node&apos;s GPUs to check: asking for all means waiting until nobody else uses any.</source>
        <translation>Wie viele GPUs jedes Knotens geprüft werden: Für alle muss man warten, bis niemand sonst eine nutzt.</translation>
    </message>
    <message>
        <source>All (wait until they are free)</source>
        <translation>Alle (warten, bis sie frei sind)</translation>
    </message>
    <message>
        <source>Those that are free now</source>
        <translation>Die jetzt freien</translation>
    </message>
    <message>
        <source>One</source>
        <translation>Eine</translation>
    </message>
    <message>
        <source>Also runs small calculations on the GPUs with whichever of PyTorch and TensorFlow your Python has.</source>
        <translation>Führt auf den GPUs auch kleine Rechnungen mit PyTorch oder TensorFlow aus, soweit Ihr Python sie hat.</translation>
    </message>
    <message>
        <source>Also check &amp;PyTorch&apos;s mixed precision, and TensorFlow</source>
        <translation>Auch &amp;PyTorchs Mixed Precision und TensorFlow prüfen</translation>
    </message>
    <message>
        <source>P&amp;ython command</source>
        <translation>P&amp;ython-Befehl</translation>
    </message>
    <message>
        <source>The shell command that starts the Python to check, if it is not the one shown in grey.</source>
        <translation>Der Shell-Befehl, der das zu prüfende Python startet, falls es nicht das grau angezeigte ist.</translation>
    </message>
    <message>
        <source>Your layer&apos;s s&amp;hape</source>
        <translation>Eigene Layer-&amp;Form</translation>
    </message>
    <message>
        <source>Also checks a linear layer of your own size: its batch size, inputs and outputs, such as 64,1024,512.</source>
        <translation>Prüft auch eine lineare Schicht Ihrer Größe: Batchgröße, Eingänge und Ausgänge, etwa 64,1024,512.</translation>
    </message>
    <message>
        <source>Optional: BATCH,IN,OUT of an nn.Linear</source>
        <translation>Optional: BATCH,IN,OUT eines nn.Linear</translation>
    </message>
    <message>
        <source>&amp;Run before the check</source>
        <translation>&amp;Zuerst ausführen</translation>
    </message>
    <message>
        <source>Shell commands that run before each check, such as one that loads the GPUs&apos; software.</source>
        <translation>Shell-Befehle, die vor jeder Prüfung laufen, etwa zum Laden der GPU-Software.</translation>
    </message>
    <message>
        <source>Such as: module load rocm</source>
        <translation>Etwa: module load rocm</translation>
    </message>
    <message>
        <source>&amp;Account</source>
        <translation>&amp;Account</translation>
    </message>
    <message>
        <source>The project that the cluster charges these checks to, which is not your login name.</source>
        <translation>Das Projekt, dem der Cluster diese Prüfungen berechnet; es ist nicht Ihr Login-Name.</translation>
    </message>
    <message>
        <source>Your usual one for GPUs</source>
        <translation>Ihr üblicher für GPUs</translation>
    </message>
    <message>
        <source>&amp;Constraint</source>
        <translation>&amp;Merkmal</translation>
    </message>
    <message>
        <source>A tag that the nodes must carry, which some clusters make every job name.</source>
        <translation>Ein Merkmal, das die Knoten haben müssen; manche Cluster verlangen es von jedem Job.</translation>
    </message>
    <message>
        <source>If the site demands one, such as: gpu</source>
        <translation>Falls der Standort eines verlangt, etwa: gpu</translation>
    </message>
    <message>
        <source>&amp;Jobs at a time</source>
        <translation>&amp;Jobs zugleich</translation>
    </message>
    <message>
        <source>Each node is checked by a job of its own, and at most this many wait or run at once.</source>
        <translation>Jeder Knoten wird von einem eigenen Job geprüft, und höchstens so viele warten oder laufen zugleich.</translation>
    </message>
    <message>
        <source>Longest &amp;wait</source>
        <translation>Längste &amp;Wartezeit</translation>
    </message>
    <message>
        <source>How long each check may wait for a busy node before it is given up.</source>
        <translation>Wie lange jede Prüfung auf einen belegten Knoten warten darf, bevor sie aufgegeben wird.</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Copy the commands</source>
        <translation>Befehle kopieren</translation>
    </message>
</context>
<context>
    <name>ClearDialog</name>
    <message>
        <source>Delete runs</source>
        <translation>Läufe löschen</translation>
    </message>
    <message>
        <source>Keep the newest</source>
        <translation>Die neuesten behalten</translation>
    </message>
    <message>
        <source>This many of the latest runs stay, and the older ones are listed below to be deleted.</source>
        <translation>So viele der neuesten Läufe bleiben; die älteren stehen unten zum Löschen.</translation>
    </message>
    <message>
        <source>Runs with a name or a note are kept too.</source>
        <translation>Läufe mit Namen oder Notiz bleiben ebenfalls.</translation>
    </message>
    <message>
        <source>Runs to delete</source>
        <translation>Zu löschende Läufe</translation>
    </message>
</context>
<context>
    <name>ClusterDialog</name>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>The same as the host</source>
        <translation>Wie der Host</translation>
    </message>
    <message>
        <source>Set-&amp;up commands</source>
        <translation>Set&amp;up-Befehle</translation>
    </message>
    <message>
        <source>Optional, run after each login: export SLURM_CONF=…</source>
        <translation>Optional, nach jeder Anmeldung ausgeführt: export SLURM_CONF=…</translation>
    </message>
    <message>
        <source>Your jobs inherit what these export. They are saved as plain text, so keep secrets out.</source>
        <translation>Ihre Jobs erben, was hier exportiert wird. Die Befehle werden im Klartext gespeichert, tragen Sie also nichts Geheimes ein.</translation>
    </message>
    <message>
        <source>Optional: where on the cluster Outrigger keeps a few small files</source>
        <translation>Optional: wo Outrigger auf dem Cluster einige kleine Dateien ablegt</translation>
    </message>
    <message>
        <source>Check each job&apos;s &amp;GPUs before its script starts</source>
        <translation>&amp;GPUs jedes Jobs prüfen, bevor sein Skript startet</translation>
    </message>
    <message>
        <source>Log in &amp;with</source>
        <translation>Anmelden &amp;mit</translation>
    </message>
    <message>
        <source>The built-in SSH</source>
        <translation>Dem eingebauten SSH</translation>
    </message>
    <message>
        <source>This computer&apos;s OpenSSH</source>
        <translation>Dem OpenSSH dieses Computers</translation>
    </message>
    <message>
        <source>The address that you would give ssh to log in, such as you@login.example.org.</source>
        <translation>Die Adresse, die Sie ssh zum Anmelden geben würden, etwa you@login.example.org.</translation>
    </message>
    <message>
        <source>What this cluster is called in Outrigger, which is up to you.</source>
        <translation>Wie dieser Cluster in Outrigger heißt; das bestimmen Sie.</translation>
    </message>
    <message>
        <source>The folder on the cluster for Outrigger&apos;s own small helper files, not your data: leave it empty (usually ~/.outrigger) unless your home folder is full.</source>
        <translation>Der Ordner auf dem Cluster für Outriggers kleine Hilfsdateien, nicht für Ihre Daten: Lassen Sie das Feld leer (meist ~/.outrigger), außer Ihr Home-Ordner ist voll.</translation>
    </message>
    <message>
        <source>Outrigger&apos;s &amp;folder</source>
        <translation>Outrigger-&amp;Ordner</translation>
    </message>
    <message>
        <source>Which SSH program makes the connection: leave this as it is unless logging in fails.</source>
        <translation>Welches SSH-Programm die Verbindung herstellt: Ändern Sie das nur, wenn die Anmeldung scheitert.</translation>
    </message>
    <message>
        <source>Automatic (recommended)</source>
        <translation>Automatisch (empfohlen)</translation>
    </message>
    <message>
        <source>Tests the GPUs for about a second as each job starts, and moves the job to another computer if one is faulty.</source>
        <translation>Testet die GPUs beim Start jedes Jobs etwa eine Sekunde lang und verlegt den Job auf einen anderen Rechner, wenn eine defekt ist.</translation>
    </message>
</context>
<context>
    <name>CommandPalette</name>
    <message>
        <source>Find anything</source>
        <translation>Alles finden</translation>
    </message>
    <message>
        <source>Type a job, a run, a node, or what you want to do</source>
        <translation>Geben Sie einen Job, einen Lauf, einen Knoten oder eine Aktion ein</translation>
    </message>
    <message>
        <source>What to find</source>
        <translation>Suchbegriff</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>Treffer</translation>
    </message>
</context>
<context>
    <name>ConfirmDialog</name>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
</context>
<context>
    <name>DiffDialog</name>
    <message>
        <source>Show the script</source>
        <translation>Skript anzeigen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
</context>
<context>
    <name>FixForm</name>
    <message>
        <source>The fix uses this value, as the script below shows.</source>
        <translation>Die Korrektur verwendet diesen Wert, wie das Skript unten zeigt.</translation>
    </message>
</context>
<context>
    <name>JobHostDialog</name>
    <message>
        <source>Open in VS Code</source>
        <translation>In VS Code öffnen</translation>
    </message>
    <message>
        <source>This SSH host leads into the job, with its GPUs and its environment. VS Code needs its Remote - SSH extension. Cursor, PyCharm, scp and rsync take the same name. While Outrigger is logged in, none of them asks for a code.</source>
        <translation>Dieser SSH-Host führt in den Job, mit dessen GPUs und Umgebung. VS Code braucht die Erweiterung Remote - SSH. Cursor, PyCharm, scp und rsync nehmen denselben Namen. Solange Outrigger angemeldet ist, fragt keines davon nach einem Code.</translation>
    </message>
    <message>
        <source>&amp;Host</source>
        <translation>&amp;Host</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopieren</translation>
    </message>
    <message>
        <source>The name to give your editor or ssh as the computer to connect to, which leads into this job.</source>
        <translation>Der Name, den Sie Ihrem Editor oder ssh als Ziel angeben; er führt in diesen Job.</translation>
    </message>
</context>
<context>
    <name>KernelForm</name>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>The name under which this environment appears in Jupyter&apos;s list of kernels.</source>
        <translation>Der Name, unter dem diese Umgebung in Jupyters Kernel-Liste erscheint.</translation>
    </message>
</context>
<context>
    <name>LoginDialog</name>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Keeps it in this computer&apos;s protected store of passwords, so that you need not type it again.</source>
        <translation>Legt es im geschützten Passwortspeicher dieses Computers ab, damit Sie es nicht erneut eingeben müssen.</translation>
    </message>
    <message>
        <source>&amp;Save it in this computer&apos;s keychain</source>
        <translation>Im &amp;Schlüsselbund dieses Computers speichern</translation>
    </message>
</context>
<context>
    <name>Manual</name>
    <message>
        <source>Manual</source>
        <translation>Handbuch</translation>
    </message>
    <message>
        <source>Search the manual</source>
        <translation>Handbuch durchsuchen</translation>
    </message>
    <message>
        <source>Lists the pages that hold all your words. Return goes to the next place.</source>
        <translation>Zeigt die Seiten, die alle Ihre Wörter enthalten. Die Eingabetaste springt zur nächsten Stelle.</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
</context>
<context>
    <name>NewEnvironmentForm</name>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>A venv adds your packages to a Python that is already there, while conda installs a Python of its own.</source>
        <translation>Ein venv ergänzt ein vorhandenes Python um Ihre Pakete; conda installiert ein eigenes Python.</translation>
    </message>
    <message>
        <source>A venv, on modules or in a container</source>
        <translation>Ein venv, auf Modulen oder in einem Container</translation>
    </message>
    <message>
        <source>A conda environment</source>
        <translation>Eine conda-Umgebung</translation>
    </message>
    <message>
        <source>&amp;Folder</source>
        <translation>&amp;Ordner</translation>
    </message>
    <message>
        <source>Where on the cluster the environment is made, in a folder that does not exist yet.</source>
        <translation>Wo auf dem Cluster die Umgebung angelegt wird, in einem Ordner, den es noch nicht gibt.</translation>
    </message>
    <message>
        <source>&amp;Modules</source>
        <translation>&amp;Module</translation>
    </message>
    <message>
        <source>Software that the cluster has installed and loads by name, such as a Python or a PyTorch, with spaces between the names.</source>
        <translation>Software, die der Cluster installiert hat und nach Namen lädt, etwa Python oder PyTorch; Namen durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>C&amp;ontainer</source>
        <translation>&amp;Container</translation>
    </message>
    <message>
        <source>An image file on the cluster with a whole system in it, whose Python the environment then uses.</source>
        <translation>Eine Image-Datei auf dem Cluster mit einem ganzen System, dessen Python die Umgebung dann nutzt.</translation>
    </message>
    <message>
        <source>Keeps what they already provide, such as a PyTorch built for these GPUs, so that pip need not install another.</source>
        <translation>Behält, was sie schon mitbringen, etwa ein PyTorch für diese GPUs, damit pip kein weiteres installieren muss.</translation>
    </message>
    <message>
        <source>Also use the &amp;packages of the modules or the container</source>
        <translation>Auch die &amp;Pakete der Module oder des Containers nutzen</translation>
    </message>
    <message>
        <source>Python &amp;version</source>
        <translation>Python-&amp;Version</translation>
    </message>
    <message>
        <source>The version of Python that conda installs.</source>
        <translation>Die Python-Version, die conda installiert.</translation>
    </message>
    <message>
        <source>C&amp;hannel</source>
        <translation>&amp;Kanal</translation>
    </message>
    <message>
        <source>The collection of packages that conda downloads from.</source>
        <translation>Die Paketsammlung, aus der conda herunterlädt.</translation>
    </message>
    <message>
        <source>PyTorch &amp;index</source>
        <translation>PyTorch-&amp;Index</translation>
    </message>
    <message>
        <source>The web address that pip gets PyTorch from, which decides whether it is built for AMD or NVIDIA GPUs.</source>
        <translation>Die Webadresse, von der pip PyTorch holt; sie bestimmt, ob es für AMD- oder NVIDIA-GPUs gebaut ist.</translation>
    </message>
    <message>
        <source>&amp;Requirements</source>
        <translation>&amp;Requirements</translation>
    </message>
    <message>
        <source>A requirements.txt on the cluster, whose packages pip installs into the environment.</source>
        <translation>Eine requirements.txt auf dem Cluster, deren Pakete pip in die Umgebung installiert.</translation>
    </message>
    <message>
        <source>Optional: a file on the cluster</source>
        <translation>Optional: eine Datei auf dem Cluster</translation>
    </message>
    <message>
        <source>Lets you choose this environment in any Jupyter notebook of yours on this cluster.</source>
        <translation>Damit können Sie diese Umgebung in jedem Ihrer Jupyter-Notebooks auf diesem Cluster wählen.</translation>
    </message>
    <message>
        <source>Register it as a &amp;Jupyter kernel</source>
        <translation>Als &amp;Jupyter-Kernel registrieren</translation>
    </message>
    <message>
        <source>Empty: no PyTorch is downloaded</source>
        <translation>Leer: PyTorch wird nicht heruntergeladen</translation>
    </message>
    <message>
        <source>P&amp;ackages</source>
        <translation>P&amp;akete</translation>
    </message>
    <message>
        <source>Packages that pip installs into the environment, with spaces between their names.</source>
        <translation>Pakete, die pip in die Umgebung installiert, durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>Optional, such as numpy jupyterlab</source>
        <translation>Optional, etwa numpy jupyterlab</translation>
    </message>
</context>
<context>
    <name>NewImageForm</name>
    <message>
        <source>&amp;From</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>What the container&apos;s image is made from: an address to download, or a file or folder on the cluster.</source>
        <translation>Woraus das Image des Containers entsteht: eine Adresse zum Herunterladen oder eine Datei oder ein Ordner auf dem Cluster.</translation>
    </message>
    <message>
        <source>docker://rocm/pytorch:latest, or a definition file, archive or folder</source>
        <translation>docker://rocm/pytorch:latest oder Definitionsdatei, Archiv, Ordner</translation>
    </message>
    <message>
        <source>&amp;Save as</source>
        <translation>&amp;Speichern unter</translation>
    </message>
    <message>
        <source>The file on the cluster that the finished image is written to.</source>
        <translation>Die Datei auf dem Cluster, in die das fertige Image geschrieben wird.</translation>
    </message>
    <message>
        <source>&amp;Working folder</source>
        <translation>&amp;Arbeitsordner</translation>
    </message>
    <message>
        <source>A folder with plenty of room, for the downloads and temporary files while the image is made.</source>
        <translation>Ein Ordner mit viel Platz für Downloads und temporäre Dateien, während das Image entsteht.</translation>
    </message>
    <message>
        <source>A folder on scratch, for the cache</source>
        <translation>Ein Ordner auf Scratch, für den Cache</translation>
    </message>
    <message>
        <source>&amp;Expected size</source>
        <translation>&amp;Erwartete Größe</translation>
    </message>
    <message>
        <source>Roughly how large the image will be, so that you are warned if there is too little room.</source>
        <translation>Wie groß das Image ungefähr wird, damit Sie bei zu wenig Platz gewarnt werden.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source> GiB</source>
        <translation> GiB</translation>
    </message>
    <message>
        <source>&amp;Modules</source>
        <translation>&amp;Module</translation>
    </message>
    <message>
        <source>Software that the cluster must load by name to make images, such as apptainer, if it is not there already.</source>
        <translation>Software, die der Cluster zum Erstellen von Images laden muss, etwa apptainer, falls sie nicht schon da ist.</translation>
    </message>
</context>
<context>
    <name>NewScriptDialog</name>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Save in the project &amp;as</source>
        <translation>Im Projekt speichern &amp;als</translation>
    </message>
    <message>
        <source>The script&apos;s file, from the project&apos;s folder.</source>
        <translation>Die Datei des Skripts, vom Ordner des Projekts aus.</translation>
    </message>
</context>
<context>
    <name>NotebookScriptDialog</name>
    <message>
        <source>The notebook&apos;s job script</source>
        <translation>Das Jobskript des Notebooks</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
</context>
<context>
    <name>PipelineDialog</name>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>The steps are submitted together, with the same code. Each starts when those that it waits for have succeeded, and finds their folders as %1/STEP.</source>
        <translation>Die Schritte werden zusammen und mit demselben Code abgeschickt. Jeder startet, wenn die erfolgreich waren, auf die er wartet, und findet deren Ordner als %1/SCHRITT.</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>A short name for this step, by which other steps can wait for it.</source>
        <translation>Ein kurzer Name für diesen Schritt, unter dem andere Schritte auf ihn warten können.</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>The project&apos;s script that this step runs.</source>
        <translation>Das Skript des Projekts, das dieser Schritt ausführt.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>What follows the script&apos;s name on its command line, such as --epochs 10.</source>
        <translation>Was in der Befehlszeile auf den Namen des Skripts folgt, etwa --epochs 10.</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>The names of the steps that must succeed before this one starts, with commas between them.</source>
        <translation>Die Namen der Schritte, die vor diesem gelingen müssen, durch Kommas getrennt.</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Values to try, such as lr=0.1,0.01: the step runs once for every combination.</source>
        <translation>Werte zum Ausprobieren, etwa lr=0.1,0.01: Der Schritt läuft einmal für jede Kombination.</translation>
    </message>
    <message>
        <source>Stretches</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>How many times at most the step may start, if it goes on from a checkpoint after each time limit.</source>
        <translation>Wie oft der Schritt höchstens starten darf, wenn er nach jedem Zeitlimit von einem Checkpoint aus weitermacht.</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>Schritt hinzufügen</translation>
    </message>
    <message>
        <source>Writes the steps to the project&apos;s settings file, so that they are there the next time.</source>
        <translation>Schreibt die Schritte in die Einstellungsdatei des Projekts, damit sie beim nächsten Mal da sind.</translation>
    </message>
    <message>
        <source>Add these steps to outrigger.toml</source>
        <translation>Diese Schritte in outrigger.toml aufnehmen</translation>
    </message>
</context>
<context>
    <name>PresetDialog</name>
    <message>
        <source>Save as preset</source>
        <translation>Als Voreinstellung speichern</translation>
    </message>
    <message>
        <source>The name under which the form&apos;s values are saved, to pick them again on this cluster.</source>
        <translation>Der Name, unter dem die Werte des Formulars gespeichert werden, um sie auf diesem Cluster wieder zu wählen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
</context>
<context>
    <name>ProfileApprovalDialog</name>
    <message>
        <source>Import a site profile</source>
        <translation>Standortprofil importieren</translation>
    </message>
    <message>
        <source>It replaces “%1”, also for clusters that use that one.</source>
        <translation>Es ersetzt „%1“, auch für Cluster, die dieses verwenden.</translation>
    </message>
    <message>
        <source>Your file %1 is overwritten.</source>
        <translation>Ihre Datei %1 wird überschrieben.</translation>
    </message>
    <message>
        <source>It suggests logging in to %1.</source>
        <translation>Es schlägt die Anmeldung bei %1 vor.</translation>
    </message>
    <message>
        <source>It holds no commands.</source>
        <translation>Es enthält keine Befehle.</translation>
    </message>
    <message>
        <source>These commands may run on the cluster in your name. Import it only if you trust them all.</source>
        <translation>Diese Befehle können in Ihrem Namen auf dem Cluster laufen. Importieren Sie es nur, wenn Sie allen vertrauen.</translation>
    </message>
    <message>
        <source>Commands</source>
        <translation>Befehle</translation>
    </message>
</context>
<context>
    <name>QuitDialog</name>
    <message>
        <source>Quitting closes only the tunnels. The jobs go on until their time is up, and are back at the same addresses when you start Outrigger again.</source>
        <translation>Das Beenden schließt nur die Tunnel. Die Jobs laufen weiter, bis ihre Zeit um ist, und sind beim nächsten Start von Outrigger wieder unter denselben Adressen erreichbar.</translation>
    </message>
</context>
<context>
    <name>RemoteFileDialog</name>
    <message>
        <source>The folder on the cluster that is listed below: type another and press Enter to go there.</source>
        <translation>Der unten aufgelistete Ordner auf dem Cluster: Geben Sie einen anderen ein und drücken Sie die Eingabetaste.</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>The name of a file in this folder, or a whole path on the cluster.</source>
        <translation>Der Name einer Datei in diesem Ordner oder ein ganzer Pfad auf dem Cluster.</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Dateiname</translation>
    </message>
</context>
<context>
    <name>ResultsDialog</name>
    <message>
        <source>Shows only the files whose names match, where * stands for any text.</source>
        <translation>Zeigt nur Dateien mit passendem Namen; * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>Filter, such as *.json</source>
        <translation>Filter, etwa *.json</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Download to</source>
        <translation>Herunterladen nach</translation>
    </message>
    <message>
        <source>The folder on this computer that the files are copied into.</source>
        <translation>Der Ordner auf diesem Computer, in den die Dateien kopiert werden.</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
</context>
<context>
    <name>RunAgainForm</name>
    <message>
        <source>Whether the new run gets the files that the old one got, or the project&apos;s files as they are now.</source>
        <translation>Ob der neue Lauf die Dateien des alten bekommt oder die des Projekts, wie sie jetzt sind.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>The same code</source>
        <translation>Derselbe Code</translation>
    </message>
    <message>
        <source>The current code</source>
        <translation>Der aktuelle Code</translation>
    </message>
    <message>
        <source>The cluster that the new run is sent to.</source>
        <translation>Der Cluster, an den der neue Lauf geschickt wird.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>What follows the script&apos;s name on its command line, such as --epochs 10.</source>
        <translation>Was in der Befehlszeile auf den Namen des Skripts folgt, etwa --epochs 10.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
</context>
<context>
    <name>RunningJobDialog</name>
    <message>
        <source>&amp;Job</source>
        <translation>&amp;Job</translation>
    </message>
    <message>
        <source>Which of your jobs that are running now to connect to.</source>
        <translation>Mit welchem Ihrer laufenden Jobs verbunden wird.</translation>
    </message>
</context>
<context>
    <name>SentFilesDialog</name>
    <message>
        <source>Reading the project&apos;s files…</source>
        <translation>Die Dateien des Projekts werden gelesen…</translation>
    </message>
    <message>
        <source>Shows only the files whose names match, where * stands for any text.</source>
        <translation>Zeigt nur Dateien mit passendem Namen; * steht für beliebigen Text.</translation>
    </message>
    <message>
        <source>Filter, such as *.py</source>
        <translation>Filter, etwa *.py</translation>
    </message>
    <message>
        <source>Files that are sent</source>
        <translation>Dateien, die gesendet werden</translation>
    </message>
    <message>
        <source>These files are not sent. Tick one to send it from now on.</source>
        <translation>Diese Dateien werden nicht gesendet. Haken Sie eine an, um sie ab jetzt zu senden.</translation>
    </message>
    <message>
        <source>These files are not copied to the cluster, unless you tick them.</source>
        <translation>Diese Dateien werden nur auf den Cluster kopiert, wenn Sie sie ankreuzen.</translation>
    </message>
    <message>
        <source>Files that are not sent</source>
        <translation>Dateien, die nicht gesendet werden</translation>
    </message>
</context>
<context>
    <name>SettingsDialog</name>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>&amp;Theme</source>
        <translation>&amp;Design</translation>
    </message>
    <message>
        <source>Whether Outrigger has light or dark colours.</source>
        <translation>Ob Outrigger helle oder dunkle Farben hat.</translation>
    </message>
    <message>
        <source>Same as the system</source>
        <translation>Wie das System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>The language of Outrigger&apos;s menus and messages.</source>
        <translation>Die Sprache von Outriggers Menüs und Meldungen.</translation>
    </message>
    <message>
        <source>It applies from the next start. German and Chinese are model-translated.</source>
        <translation>Gilt ab dem nächsten Start. Deutsch und Chinesisch wurden von einem KI-Modell übersetzt.</translation>
    </message>
    <message>
        <source>Shows a message on your desktop about your jobs, as long as Outrigger is running.</source>
        <translation>Zeigt Meldungen zu Ihren Jobs auf dem Desktop, solange Outrigger läuft.</translation>
    </message>
    <message>
        <source>&amp;Notify when a job starts, ends or goes wrong</source>
        <translation>Über Jobs &amp;benachrichtigen</translation>
    </message>
    <message>
        <source>&amp;Ask before a job of more than</source>
        <translation>&amp;Nachfragen bei Jobs über</translation>
    </message>
    <message>
        <source>You are asked before submitting a job that could use more than this, counted as its GPUs times its time limit.</source>
        <translation>Sie werden gefragt, bevor ein Job eingereicht wird, der mehr verbrauchen könnte, gerechnet als GPUs mal Zeitlimit.</translation>
    </message>
    <message>
        <source> GPU-hours</source>
        <translation> GPU-Stunden</translation>
    </message>
    <message>
        <source>Your &amp;editor&apos;s command</source>
        <translation>Befehl Ihres &amp;Editors</translation>
    </message>
    <message>
        <source>The command that opens a file in your own code editor, with {file} and {line} filled in for you.</source>
        <translation>Der Befehl, der eine Datei in Ihrem Code-Editor öffnet; {file} und {line} werden eingesetzt.</translation>
    </message>
    <message>
        <source>Such as: code --goto {file}:{line}</source>
        <translation>Etwa: code --goto {file}:{line}</translation>
    </message>
    <message>
        <source>Saved passwords</source>
        <translation>Gespeicherte Passwörter</translation>
    </message>
    <message>
        <source>The logins whose passwords are saved on this computer: pick one to forget it.</source>
        <translation>Die Logins, deren Passwörter auf diesem Computer gespeichert sind: Wählen Sie eines, um es zu vergessen.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Your sites, templates and rules</source>
        <translation>Ihre Standorte, Vorlagen und Regeln</translation>
    </message>
    <message>
        <source>Opens the folder on this computer that holds your own site profiles, script templates and rules.</source>
        <translation>Öffnet den Ordner auf diesem Computer mit Ihren eigenen Standortprofilen, Skriptvorlagen und Regeln.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
</context>
<context>
    <name>SiteDraftDialog</name>
    <message>
        <source>Summary</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Edit the file</source>
        <translation>Datei bearbeiten</translation>
    </message>
    <message>
        <source>The profile&apos;s file</source>
        <translation>Die Datei des Profils</translation>
    </message>
    <message>
        <source>What Outrigger knows about this cluster&apos;s folders, software and GPUs, as JSON that you can correct.</source>
        <translation>Was Outrigger über Ordner, Software und GPUs dieses Clusters weiß, als JSON, das Sie korrigieren können.</translation>
    </message>
</context>
<context>
    <name>StartDialog</name>
    <message>
        <source>New job</source>
        <translation>Neuer Job</translation>
    </message>
    <message>
        <source>What do you want to do?</source>
        <translation>Was möchten Sie tun?</translation>
    </message>
    <message>
        <source>&amp;Cluster</source>
        <translation>&amp;Cluster</translation>
    </message>
    <message>
        <source>Run a co&amp;mmand on a GPU</source>
        <translation>Einen &amp;Befehl auf einer GPU ausführen</translation>
    </message>
    <message>
        <source>It uses files that are on the cluster. Leave it empty for a test job that says which GPU it got.</source>
        <translation>Er nutzt Dateien, die auf dem Cluster liegen. Leer gelassen, meldet ein Testjob, welche GPU er bekommen hat.</translation>
    </message>
    <message>
        <source>Such as: python3 train.py</source>
        <translation>Etwa: python3 train.py</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>What the job runs, as you would type it in a terminal on the cluster.</source>
        <translation>Was der Job ausführt, so wie Sie es in einem Terminal auf dem Cluster eingeben würden.</translation>
    </message>
    <message>
        <source>Run a &amp;folder of code from this computer</source>
        <translation>Einen &amp;Ordner mit Code von diesem Computer ausführen</translation>
    </message>
    <message>
        <source>The folder becomes a project. Each run sends what has changed, and keeps its own copy.</source>
        <translation>Der Ordner wird zu einem Projekt. Jeder Lauf sendet, was sich geändert hat, und behält eine eigene Kopie.</translation>
    </message>
    <message>
        <source>Start a Jupyter &amp;notebook</source>
        <translation>Ein Jupyter-&amp;Notebook starten</translation>
    </message>
    <message>
        <source>It runs in a job with a GPU, and opens in your browser.</source>
        <translation>Es läuft in einem Job mit GPU und öffnet sich in Ihrem Browser.</translation>
    </message>
    <message>
        <source>Open a &amp;shell on a GPU</source>
        <translation>Eine &amp;Shell auf einer GPU öffnen</translation>
    </message>
    <message>
        <source>An interactive job, for trying things by hand. It ends when you close it.</source>
        <translation>Ein interaktiver Job zum Ausprobieren von Hand. Er endet, wenn Sie ihn schließen.</translation>
    </message>
    <message>
        <source>Start from a &amp;template</source>
        <translation>Mit einer &amp;Vorlage beginnen</translation>
    </message>
    <message>
        <source>Ready scripts for several nodes, containers, arrays and checkpoints.</source>
        <translation>Fertige Skripte für mehrere Knoten, Container, Arrays und Checkpoints.</translation>
    </message>
</context>
<context>
    <name>StretchDialog</name>
    <message>
        <source>Continue in stretches</source>
        <translation>In Etappen fortsetzen</translation>
    </message>
    <message>
        <source>Your program must save a checkpoint, and resume from it by itself. Outrigger cannot do that for it.</source>
        <translation>Ihr Programm muss selbst einen Checkpoint speichern und davon fortsetzen. Outrigger kann das nicht übernehmen.</translation>
    </message>
    <message>
        <source>Before each time limit it gets the signal. Then the script starts again in the same folder, with its log appended, as it also does after a preemption. The run ends when the script succeeds or fails by itself, or when a stretch makes no progress.</source>
        <translation>Vor jedem Zeitlimit erhält es das Signal. Dann startet das Skript im selben Ordner neu und hängt an sein Log an, wie auch nach einer Verdrängung. Der Lauf endet, wenn das Skript von selbst gelingt oder fehlschlägt, oder wenn eine Etappe keinen Fortschritt bringt.</translation>
    </message>
    <message>
        <source>Stretches at most</source>
        <translation>Etappen höchstens</translation>
    </message>
    <message>
        <source>How many times at most the script starts, the first time included.</source>
        <translation>Wie oft das Skript höchstens startet, das erste Mal eingerechnet.</translation>
    </message>
    <message>
        <source>Signal</source>
        <translation>Signal</translation>
    </message>
    <message>
        <source>The warning that your program is sent when time is nearly up, and must catch to save a checkpoint.</source>
        <translation>Die Warnung, die Ihr Programm kurz vor Ablauf der Zeit erhält und abfangen muss, um einen Checkpoint zu speichern.</translation>
    </message>
    <message>
        <source>Time before the limit</source>
        <translation>Zeit vor dem Limit</translation>
    </message>
    <message>
        <source>How early the warning comes, so allow enough time to save a checkpoint.</source>
        <translation>Wie früh die Warnung kommt; lassen Sie genug Zeit, um einen Checkpoint zu speichern.</translation>
    </message>
    <message>
        <source> seconds</source>
        <translation> Sekunden</translation>
    </message>
</context>
<context>
    <name>SweepDialog</name>
    <message>
        <source>The values to try for each parameter: the script runs once for every combination.</source>
        <translation>Die Werte für jeden Parameter: Das Skript läuft einmal für jede Kombination.</translation>
    </message>
    <message>
        <source>Lists and ranges</source>
        <translation>Listen und Bereiche</translation>
    </message>
    <message>
        <source>One parameter on each line. Every combination becomes a task.</source>
        <translation>Ein Parameter je Zeile. Jede Kombination wird ein Task.</translation>
    </message>
    <message>
        <source>A table with the parameters&apos; names in its first row: the script runs once for every further row.</source>
        <translation>Eine Tabelle mit den Namen der Parameter in der ersten Zeile: Das Skript läuft einmal für jede weitere Zeile.</translation>
    </message>
    <message>
        <source>Rows from a spreadsheet</source>
        <translation>Zeilen aus einer Tabelle</translation>
    </message>
    <message>
        <source>Paste rows here. The first names the parameters, and each further row is a task.</source>
        <translation>Fügen Sie hier Zeilen ein. Die erste nennt die Parameter, und jede weitere ist ein Task.</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>What follows the script&apos;s name on its command line, where {lr} becomes each task&apos;s value of lr.</source>
        <translation>Was in der Befehlszeile auf den Namen des Skripts folgt; {lr} wird zum Wert von lr des jeweiligen Tasks.</translation>
    </message>
    <message>
        <source>Such as --lr {lr}. The script also gets each value as a variable.</source>
        <translation>Etwa --lr {lr}. Das Skript erhält jeden Wert auch als Variable.</translation>
    </message>
    <message>
        <source>Tasks at a time</source>
        <translation>Tasks zugleich</translation>
    </message>
    <message>
        <source>How many of the tasks may run at once, while the others wait their turn.</source>
        <translation>Wie viele Tasks zugleich laufen dürfen, während die anderen warten.</translation>
    </message>
    <message>
        <source>Any number</source>
        <translation>Beliebig viele</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
</context>
<context>
    <name>TemplateDialog</name>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
</context>
<context>
    <name>TemplateNameDialog</name>
    <message>
        <source>Save as a template</source>
        <translation>Als Vorlage speichern</translation>
    </message>
    <message>
        <source>The template&apos;s &amp;name</source>
        <translation>&amp;Name der Vorlage</translation>
    </message>
    <message>
        <source>What it is called in the list of templates.</source>
        <translation>Wie sie in der Liste der Vorlagen heißt.</translation>
    </message>
</context>
<context>
    <name>WhereDialog</name>
    <message>
        <source>Where would it start soonest?</source>
        <translation>Wo würde er am frühesten starten?</translation>
    </message>
    <message>
        <source>Clusters and partitions</source>
        <translation>Cluster und Partitionen</translation>
    </message>
    <message>
        <source>Asks for less time so that the job can start sooner, but it is stopped when that time is up.</source>
        <translation>Fordert weniger Zeit an, damit der Job früher starten kann; nach dieser Zeit wird er aber beendet.</translation>
    </message>
</context>
<context>
    <name>data</name>
    <message>
        <source>MIOpen could not write its kernel cache</source>
        <translation>MIOpen konnte seinen Kernel-Cache nicht schreiben</translation>
    </message>
    <message>
        <source>Another user&apos;s cache file in the node&apos;s temporary folder is the usual cause. A private cache folder for this job avoids it on every node.</source>
        <translation>Meist liegt es an der Cache-Datei eines anderen Benutzers im temporären Ordner des Knotens. Ein eigener Cache-Ordner für diesen Job verhindert das auf jedem Knoten.</translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node.</source>
        <translation>Setzen Sie MIOPEN_USER_DB_PATH und MIOPEN_CUSTOM_CACHE_DIR auf einen eigenen Ordner auf dem Knoten.</translation>
    </message>
    <message>
        <source>MIOpen could not write its tuning files</source>
        <translation>MIOpen konnte seine Tuning-Dateien nicht schreiben</translation>
    </message>
    <message>
        <source>They probably belong to another user who ran on this node before. A private cache folder for this job avoids it on every node.</source>
        <translation>Sie gehören wahrscheinlich einem anderen Benutzer, der zuvor auf diesem Knoten gerechnet hat. Ein eigener Cache-Ordner für diesen Job verhindert das auf jedem Knoten.</translation>
    </message>
    <message>
        <source>MIOpen&apos;s cache failed on a shared file system</source>
        <translation>MIOpens Cache hat auf einem gemeinsamen Dateisystem versagt</translation>
    </message>
    <message>
        <source>Its SQLite files cannot be locked safely when many processes share them over the network.</source>
        <translation>Seine SQLite-Dateien lassen sich nicht sicher sperren, wenn viele Prozesse sie über das Netzwerk teilen.</translation>
    </message>
    <message>
        <source>MIOpen could not open one of its databases</source>
        <translation>MIOpen konnte eine seiner Datenbanken nicht öffnen</translation>
    </message>
    <message>
        <source>Either its cache folder is missing or shared, or the system database in a read-only image needs write access.</source>
        <translation>Entweder fehlt der Cache-Ordner oder er wird geteilt, oder die Systemdatenbank in einem schreibgeschützten Image braucht Schreibzugriff.</translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node. If it still fails, the image needs repair.</source>
        <translation>Setzen Sie MIOPEN_USER_DB_PATH und MIOPEN_CUSTOM_CACHE_DIR auf einen eigenen Ordner auf dem Knoten. Hilft das nicht, muss das Image repariert werden.</translation>
    </message>
    <message>
        <source>MIOpen reported an internal error</source>
        <translation>MIOpen hat einen internen Fehler gemeldet</translation>
    </message>
    <message>
        <source>The message is generic. Trouble with its cache files is the most common cause.</source>
        <translation>Die Meldung ist unspezifisch. Am häufigsten liegt es an den Cache-Dateien.</translation>
    </message>
    <message>
        <source>Point MIOPEN_USER_DB_PATH and MIOPEN_CUSTOM_CACHE_DIR at a private folder on the node. MIOPEN_ENABLE_LOGGING=1 shows more.</source>
        <translation>Setzen Sie MIOPEN_USER_DB_PATH und MIOPEN_CUSTOM_CACHE_DIR auf einen eigenen Ordner auf dem Knoten. MIOPEN_ENABLE_LOGGING=1 zeigt mehr.</translation>
    </message>
    <message>
        <source>A GPU kernel used an invalid address</source>
        <translation>Ein GPU-Kernel hat eine ungültige Adresse verwendet</translation>
    </message>
    <message>
        <source>A bad pointer or index is the usual cause, and hardware a rare one.</source>
        <translation>Meist liegt es an einem falschen Zeiger oder Index, selten an der Hardware.</translation>
    </message>
    <message>
        <source>Run again with AMD_SERIALIZE_KERNEL=3, so that the traceback shows the call at fault.</source>
        <translation>Starten Sie erneut mit AMD_SERIALIZE_KERNEL=3, damit der Traceback den fehlerhaften Aufruf zeigt.</translation>
    </message>
    <message>
        <source>A GPU had an uncorrectable memory error</source>
        <translation>Eine GPU hatte einen nicht korrigierbaren Speicherfehler</translation>
    </message>
    <message>
        <source>This is a fault of the hardware, not of your program.</source>
        <translation>Das ist ein Fehler der Hardware, nicht Ihres Programms.</translation>
    </message>
    <message>
        <source>Avoid the node, and report it to the site&apos;s support.</source>
        <translation>Meiden Sie den Knoten und melden Sie ihn dem Support des Standorts.</translation>
    </message>
    <message>
        <source>A GPU hung and was reset</source>
        <translation>Eine GPU hing und wurde zurückgesetzt</translation>
    </message>
    <message>
        <source>A kernel that never ends can cause this, and so can a faulty GPU.</source>
        <translation>Ursache kann ein Kernel sein, der nie endet, aber auch eine defekte GPU.</translation>
    </message>
    <message>
        <source>Run again on another node. If only this node fails, check it and report it.</source>
        <translation>Starten Sie erneut auf einem anderen Knoten. Versagt nur dieser, prüfen und melden Sie ihn.</translation>
    </message>
    <message>
        <source>The program was not built for this GPU</source>
        <translation>Das Programm wurde nicht für diese GPU gebaut</translation>
    </message>
    <message>
        <source>It holds no code for this GPU&apos;s architecture.</source>
        <translation>Es enthält keinen Code für die Architektur dieser GPU.</translation>
    </message>
    <message>
        <source>Install a build for this GPU, or compile with the right --offload-arch, PYTORCH_ROCM_ARCH or TORCH_CUDA_ARCH_LIST.</source>
        <translation>Installieren Sie einen Build für diese GPU oder kompilieren Sie mit dem richtigen Wert für --offload-arch, PYTORCH_ROCM_ARCH oder TORCH_CUDA_ARCH_LIST.</translation>
    </message>
    <message>
        <source>The host&apos;s rocBLAS was bound into the container without its kernels</source>
        <translation>Das rocBLAS des Hosts wurde ohne seine Kernel in den Container eingebunden</translation>
    </message>
    <message>
        <source>--rocm brings in the host&apos;s libraries, which then look for files that the image lacks.</source>
        <translation>--rocm bindet die Bibliotheken des Hosts ein, die dann Dateien suchen, die dem Image fehlen.</translation>
    </message>
    <message>
        <source>Use the container&apos;s own ROCm: drop --rocm, and bind /dev/kfd and /dev/dri.</source>
        <translation>Verwenden Sie das ROCm des Containers: Lassen Sie --rocm weg und binden Sie /dev/kfd und /dev/dri ein.</translation>
    </message>
    <message>
        <source>rocBLAS has no kernels for this GPU</source>
        <translation>rocBLAS hat keine Kernel für diese GPU</translation>
    </message>
    <message>
        <source>This build of ROCm leaves out the GPU&apos;s architecture.</source>
        <translation>Diesem ROCm-Build fehlt die Architektur der GPU.</translation>
    </message>
    <message>
        <source>Use a ROCm or PyTorch build that supports this GPU.</source>
        <translation>Verwenden Sie einen ROCm- oder PyTorch-Build, der diese GPU unterstützt.</translation>
    </message>
    <message>
        <source>The program found no AMD GPU</source>
        <translation>Das Programm hat keine AMD-GPU gefunden</translation>
    </message>
    <message>
        <source>The job or its step asked for none, several visibility variables hide it, or the container lacks the devices.</source>
        <translation>Der Job oder sein Schritt hat keine angefordert, mehrere Sichtbarkeitsvariablen verbergen sie oder dem Container fehlen die Geräte.</translation>
    </message>
    <message>
        <source>Ask for a GPU, and set no visibility variable besides Slurm&apos;s ROCR_VISIBLE_DEVICES.</source>
        <translation>Fordern Sie eine GPU an und setzen Sie neben Slurms ROCR_VISIBLE_DEVICES keine Sichtbarkeitsvariable.</translation>
    </message>
    <message>
        <source>The AMD GPU driver could not be opened</source>
        <translation>Der AMD-GPU-Treiber ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>The job has no GPU, the container lacks /dev/kfd, or the node&apos;s driver is down.</source>
        <translation>Der Job hat keine GPU, dem Container fehlt /dev/kfd oder der Treiber des Knotens ist ausgefallen.</translation>
    </message>
    <message>
        <source>Ask for a GPU, and give the container --rocm or bind /dev/kfd and /dev/dri.</source>
        <translation>Fordern Sie eine GPU an und starten Sie den Container mit --rocm oder binden Sie /dev/kfd und /dev/dri ein.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory, scratch space or queues</source>
        <translation>Der GPU gingen Speicher, Scratch oder Warteschlangen aus</translation>
    </message>
    <message>
        <source>The ROCm runtime could not get what a kernel needs.</source>
        <translation>Die ROCm-Laufzeit bekam nicht, was ein Kernel braucht.</translation>
    </message>
    <message>
        <source>Use a smaller batch, or fewer processes on each GPU.</source>
        <translation>Verwenden Sie kleinere Batches oder weniger Prozesse pro GPU.</translation>
    </message>
    <message>
        <source>PyTorch chose hipBLASLt, which does not support this GPU</source>
        <translation>PyTorch hat hipBLASLt gewählt, das diese GPU nicht unterstützt</translation>
    </message>
    <message>
        <source>Some PyTorch releases do this on older AMD GPUs.</source>
        <translation>Manche PyTorch-Versionen tun das auf älteren AMD-GPUs.</translation>
    </message>
    <message>
        <source>Upgrade PyTorch, or set TORCH_BLAS_PREFER_HIPBLASLT=0.</source>
        <translation>Aktualisieren Sie PyTorch oder setzen Sie TORCH_BLAS_PREFER_HIPBLASLT=0.</translation>
    </message>
    <message>
        <source>A GPU had an uncorrectable hardware error</source>
        <translation>Eine GPU hatte einen nicht korrigierbaren Hardwarefehler</translation>
    </message>
    <message>
        <source>This is a fault of the GPU&apos;s memory or links, not of your program.</source>
        <translation>Das ist ein Fehler des Speichers oder der Verbindungen der GPU, nicht Ihres Programms.</translation>
    </message>
    <message>
        <source>A GPU dropped off the node</source>
        <translation>Eine GPU ist vom Knoten verschwunden</translation>
    </message>
    <message>
        <source>The driver can no longer reach it. Only the site can bring it back.</source>
        <translation>Der Treiber erreicht sie nicht mehr. Nur der Standort kann sie zurückholen.</translation>
    </message>
    <message>
        <source>The GPU was busy or unavailable</source>
        <translation>Die GPU war belegt oder nicht verfügbar</translation>
    </message>
    <message>
        <source>It is in exclusive use by another process, or stuck.</source>
        <translation>Ein anderer Prozess nutzt sie exklusiv, oder sie hängt.</translation>
    </message>
    <message>
        <source>Start one process for each GPU. If you already do, avoid the node.</source>
        <translation>Starten Sie einen Prozess pro GPU. Tun Sie das schon, meiden Sie den Knoten.</translation>
    </message>
    <message>
        <source>The program needs a newer NVIDIA driver than the node has</source>
        <translation>Das Programm braucht einen neueren NVIDIA-Treiber, als der Knoten hat</translation>
    </message>
    <message>
        <source>It was built with a CUDA toolkit that is newer than the driver.</source>
        <translation>Es wurde mit einem CUDA-Toolkit gebaut, das neuer ist als der Treiber.</translation>
    </message>
    <message>
        <source>Install a build for an older CUDA. nvidia-smi shows the newest that the driver supports.</source>
        <translation>Installieren Sie einen Build für ein älteres CUDA. nvidia-smi zeigt das neueste, das der Treiber unterstützt.</translation>
    </message>
    <message>
        <source>The NVIDIA driver and its library do not match</source>
        <translation>Der NVIDIA-Treiber und seine Bibliothek passen nicht zusammen</translation>
    </message>
    <message>
        <source>The node was updated without a restart, or a container or LD_LIBRARY_PATH brings its own libcuda.</source>
        <translation>Der Knoten wurde ohne Neustart aktualisiert, oder ein Container oder LD_LIBRARY_PATH bringt eine eigene libcuda mit.</translation>
    </message>
    <message>
        <source>Remove compat and stub folders from LD_LIBRARY_PATH. If other nodes work, report this one.</source>
        <translation>Entfernen Sie compat- und stub-Ordner aus LD_LIBRARY_PATH. Funktionieren andere Knoten, melden Sie diesen.</translation>
    </message>
    <message>
        <source>Its build leaves out this GPU&apos;s architecture.</source>
        <translation>Seinem Build fehlt die Architektur dieser GPU.</translation>
    </message>
    <message>
        <source>Install a build that covers this GPU, or ask for another type of GPU.</source>
        <translation>Installieren Sie einen Build, der diese GPU abdeckt, oder fordern Sie einen anderen GPU-Typ an.</translation>
    </message>
    <message>
        <source>A GPU kernel found an index or label out of range</source>
        <translation>Ein GPU-Kernel fand einen Index oder ein Label außerhalb des gültigen Bereichs</translation>
    </message>
    <message>
        <source>Typically a class label, or a token that is beyond the embedding table.</source>
        <translation>Typisch sind ein Klassenlabel oder ein Token jenseits der Embedding-Tabelle.</translation>
    </message>
    <message>
        <source>Run again with CUDA_LAUNCH_BLOCKING=1, so that the traceback shows the call at fault.</source>
        <translation>Starten Sie erneut mit CUDA_LAUNCH_BLOCKING=1, damit der Traceback den fehlerhaften Aufruf zeigt.</translation>
    </message>
    <message>
        <source>A bad index or pointer is the usual cause, and hardware a rare one.</source>
        <translation>Meist liegt es an einem falschen Index oder Zeiger, selten an der Hardware.</translation>
    </message>
    <message>
        <source>The node&apos;s GPU fabric is not running</source>
        <translation>Die GPU-Fabric des Knotens läuft nicht</translation>
    </message>
    <message>
        <source>NVIDIA&apos;s fabric manager is down on this node. Only the site can start it.</source>
        <translation>NVIDIAs Fabric Manager ist auf diesem Knoten ausgefallen. Nur der Standort kann ihn starten.</translation>
    </message>
    <message>
        <source>The program found no GPU</source>
        <translation>Das Programm hat keine GPU gefunden</translation>
    </message>
    <message>
        <source>The job or its step asked for none, or the container was started without GPU support.</source>
        <translation>Der Job oder sein Schritt hat keine angefordert, oder der Container wurde ohne GPU-Unterstützung gestartet.</translation>
    </message>
    <message>
        <source>Ask for a GPU, and leave CUDA_VISIBLE_DEVICES to Slurm.</source>
        <translation>Fordern Sie eine GPU an und überlassen Sie CUDA_VISIBLE_DEVICES Slurm.</translation>
    </message>
    <message>
        <source>CUDA could not start</source>
        <translation>CUDA konnte nicht starten</translation>
    </message>
    <message>
        <source>The node&apos;s driver is in a bad state, or CUDA_VISIBLE_DEVICES changed after the program began.</source>
        <translation>Der Treiber des Knotens ist gestört, oder CUDA_VISIBLE_DEVICES wurde nach dem Programmstart geändert.</translation>
    </message>
    <message>
        <source>Set CUDA_VISIBLE_DEVICES before the program starts. If other nodes work, report this one.</source>
        <translation>Setzen Sie CUDA_VISIBLE_DEVICES vor dem Programmstart. Funktionieren andere Knoten, melden Sie diesen.</translation>
    </message>
    <message>
        <source>The program asked for a GPU that it was not given</source>
        <translation>Das Programm verlangte eine GPU, die ihm nicht zugeteilt war</translation>
    </message>
    <message>
        <source>GPUs are numbered from 0 within each task, so with one GPU per task every task has only GPU 0.</source>
        <translation>GPUs werden in jedem Task ab 0 gezählt. Bei einer GPU pro Task hat also jeder Task nur GPU 0.</translation>
    </message>
    <message>
        <source>Pick the device by local rank, and start no more processes than there are GPUs.</source>
        <translation>Wählen Sie das Gerät nach dem lokalen Rank und starten Sie nicht mehr Prozesse, als es GPUs gibt.</translation>
    </message>
    <message>
        <source>The cuDNN that was loaded is not the one the framework needs</source>
        <translation>Das geladene cuDNN ist nicht das, welches das Framework braucht</translation>
    </message>
    <message>
        <source>A module or LD_LIBRARY_PATH puts another version first.</source>
        <translation>Ein Modul oder LD_LIBRARY_PATH gibt einer anderen Version den Vorrang.</translation>
    </message>
    <message>
        <source>Unload the cuDNN module, or load the version that the message names.</source>
        <translation>Entladen Sie das cuDNN-Modul oder laden Sie die Version, die die Meldung nennt.</translation>
    </message>
    <message>
        <source>Two packages were built for different CUDA versions</source>
        <translation>Zwei Pakete wurden für verschiedene CUDA-Versionen gebaut</translation>
    </message>
    <message>
        <source>Extensions must be built with the same CUDA as PyTorch.</source>
        <translation>Erweiterungen müssen mit demselben CUDA gebaut sein wie PyTorch.</translation>
    </message>
    <message>
        <source>Load the CUDA module that matches torch.version.cuda, and install the extension again.</source>
        <translation>Laden Sie das zu torch.version.cuda passende CUDA-Modul und installieren Sie die Erweiterung neu.</translation>
    </message>
    <message>
        <source>The CUDA toolkit is not loaded</source>
        <translation>Das CUDA-Toolkit ist nicht geladen</translation>
    </message>
    <message>
        <source>Building a GPU extension needs the compiler as well as the driver.</source>
        <translation>Zum Bauen einer GPU-Erweiterung ist neben dem Treiber auch der Compiler nötig.</translation>
    </message>
    <message>
        <source>Load the site&apos;s CUDA module in the script.</source>
        <translation>Laden Sie im Skript das CUDA-Modul des Standorts.</translation>
    </message>
    <message>
        <source>The compiler does not know this GPU</source>
        <translation>Der Compiler kennt diese GPU nicht</translation>
    </message>
    <message>
        <source>The toolkit is older than the GPU, or has dropped it.</source>
        <translation>Das Toolkit ist älter als die GPU oder unterstützt sie nicht mehr.</translation>
    </message>
    <message>
        <source>Load another version of the toolkit, or correct the architecture flag.</source>
        <translation>Laden Sie eine andere Version des Toolkits oder korrigieren Sie die Architektur-Option.</translation>
    </message>
    <message>
        <source>They need an A100 or newer, or an AMD MI200 or newer.</source>
        <translation>Dafür ist mindestens eine A100 oder eine AMD MI200 nötig.</translation>
    </message>
    <message>
        <source>The GPU ran out of memory</source>
        <translation>Der GPU ging der Speicher aus</translation>
    </message>
    <message>
        <source>More --mem will not help: this is the GPU&apos;s own memory.</source>
        <translation>Mehr --mem hilft nicht: Es geht um den Speicher der GPU selbst.</translation>
    </message>
    <message>
        <source>Use a smaller batch, gradient checkpointing or bf16, or ask for a larger GPU.</source>
        <translation>Verwenden Sie kleinere Batches, Gradient Checkpointing oder bf16, oder fordern Sie eine größere GPU an.</translation>
    </message>
    <message>
        <source>Use a smaller batch. Where processes share a GPU, stop them from reserving it all: XLA_PYTHON_CLIENT_PREALLOCATE=false or TF_FORCE_GPU_ALLOW_GROWTH=true.</source>
        <translation>Verwenden Sie kleinere Batches. Teilen sich Prozesse eine GPU, verhindern Sie, dass sie alles reservieren: XLA_PYTHON_CLIENT_PREALLOCATE=false oder TF_FORCE_GPU_ALLOW_GROWTH=true.</translation>
    </message>
    <message>
        <source>The model leaves no GPU memory for vLLM&apos;s cache</source>
        <translation>Das Modell lässt keinen GPU-Speicher für den Cache von vLLM übrig</translation>
    </message>
    <message>
        <source>Lower max_model_len, raise gpu_memory_utilization, or spread the model over more GPUs.</source>
        <translation>Senken Sie max_model_len, erhöhen Sie gpu_memory_utilization oder verteilen Sie das Modell auf mehr GPUs.</translation>
    </message>
    <message>
        <source>This PyTorch was built for the CPU only</source>
        <translation>Dieses PyTorch wurde nur für die CPU gebaut</translation>
    </message>
    <message>
        <source>The installed package has no GPU support.</source>
        <translation>Das installierte Paket unterstützt keine GPUs.</translation>
    </message>
    <message>
        <source>Install the ROCm build on AMD GPUs, or the CUDA build on NVIDIA GPUs.</source>
        <translation>Installieren Sie für AMD-GPUs den ROCm-Build, für NVIDIA-GPUs den CUDA-Build.</translation>
    </message>
    <message>
        <source>This PyTorch needs an NVIDIA GPU, and the node has none</source>
        <translation>Dieses PyTorch braucht eine NVIDIA-GPU, und der Knoten hat keine</translation>
    </message>
    <message>
        <source>The CUDA build is running on an AMD or CPU node, or in a container without --nv.</source>
        <translation>Der CUDA-Build läuft auf einem AMD- oder CPU-Knoten oder in einem Container ohne --nv.</translation>
    </message>
    <message>
        <source>On AMD GPUs, install the ROCm build. Otherwise ask for a GPU, and give the container --nv.</source>
        <translation>Installieren Sie für AMD-GPUs den ROCm-Build. Fordern Sie sonst eine GPU an und starten Sie den Container mit --nv.</translation>
    </message>
    <message>
        <source>The data loader ran out of shared memory</source>
        <translation>Dem Data Loader ging das Shared Memory aus</translation>
    </message>
    <message>
        <source>Its workers pass batches through /dev/shm, which counts towards the job&apos;s memory.</source>
        <translation>Seine Worker reichen Batches über /dev/shm weiter, das zum Speicher des Jobs zählt.</translation>
    </message>
    <message>
        <source>Use fewer loader workers, or ask for more memory.</source>
        <translation>Verwenden Sie weniger Worker oder fordern Sie mehr Speicher an.</translation>
    </message>
    <message>
        <source>A data loader&apos;s worker was killed</source>
        <translation>Ein Worker des Data Loaders wurde zwangsbeendet</translation>
    </message>
    <message>
        <source>The job most likely ran out of memory.</source>
        <translation>Höchstwahrscheinlich ging dem Job der Speicher aus.</translation>
    </message>
    <message>
        <source>A worker process ended unexpectedly</source>
        <translation>Ein Worker-Prozess endete unerwartet</translation>
    </message>
    <message>
        <source>It crashed, or was killed for lack of memory.</source>
        <translation>Er ist abgestürzt oder wurde wegen Speichermangels beendet.</translation>
    </message>
    <message>
        <source>Run with no workers (num_workers=0) to see its error.</source>
        <translation>Starten Sie ohne Worker (num_workers=0), um seinen Fehler zu sehen.</translation>
    </message>
    <message>
        <source>Another job on the node uses the same port, or every task started its own launcher.</source>
        <translation>Ein anderer Job auf dem Knoten nutzt denselben Port, oder jeder Task hat einen eigenen Launcher gestartet.</translation>
    </message>
    <message>
        <source>Derive the port from the job&apos;s id, and start one launcher on each node.</source>
        <translation>Leiten Sie den Port aus der Job-ID ab und starten Sie einen Launcher pro Knoten.</translation>
    </message>
    <message>
        <source>The computation produced NaN</source>
        <translation>Die Berechnung ergab NaN</translation>
    </message>
    <message>
        <source>Overflow in fp16, a learning rate that is too high, or bad input are the usual causes.</source>
        <translation>Meist liegt es an einem Überlauf in fp16, einer zu hohen Lernrate oder fehlerhaften Eingaben.</translation>
    </message>
    <message>
        <source>The loss turned NaN</source>
        <translation>Der Loss wurde NaN</translation>
    </message>
    <message>
        <source>From here on the model learns nothing. Overflow in fp16 and a learning rate that is too high are the usual causes.</source>
        <translation>Ab hier lernt das Modell nichts mehr. Meist liegt es an einem Überlauf in fp16 oder einer zu hohen Lernrate.</translation>
    </message>
    <message>
        <source>TensorFlow fell back to the CPU</source>
        <translation>TensorFlow ist auf die CPU ausgewichen</translation>
    </message>
    <message>
        <source>It could not load its GPU libraries. The job goes on, many times slower, while its GPUs sit idle.</source>
        <translation>Es konnte seine GPU-Bibliotheken nicht laden. Der Job läuft um ein Vielfaches langsamer weiter, und seine GPUs bleiben ungenutzt.</translation>
    </message>
    <message>
        <source>Load the CUDA and cuDNN modules that match this TensorFlow, or install tensorflow[and-cuda].</source>
        <translation>Laden Sie die zu diesem TensorFlow passenden CUDA- und cuDNN-Module oder installieren Sie tensorflow[and-cuda].</translation>
    </message>
    <message>
        <source>TensorFlow found no GPU and fell back to the CPU</source>
        <translation>TensorFlow fand keine GPU und ist auf die CPU ausgewichen</translation>
    </message>
    <message>
        <source>There is no GPU where it ran, as on a login node or in a job that asked for none.</source>
        <translation>Wo es lief, gibt es keine GPU, etwa auf einem Login-Knoten oder in einem Job, der keine angefordert hat.</translation>
    </message>
    <message>
        <source>Run inside a job that asks for a GPU.</source>
        <translation>Führen Sie es in einem Job aus, der eine GPU anfordert.</translation>
    </message>
    <message>
        <source>TensorFlow does not support this GPU and fell back to the CPU</source>
        <translation>TensorFlow unterstützt diese GPU nicht und ist auf die CPU ausgewichen</translation>
    </message>
    <message>
        <source>The job goes on, many times slower, while its GPUs sit idle.</source>
        <translation>Der Job läuft um ein Vielfaches langsamer weiter, und seine GPUs bleiben ungenutzt.</translation>
    </message>
    <message>
        <source>Install a TensorFlow build that covers this GPU.</source>
        <translation>Installieren Sie einen TensorFlow-Build, der diese GPU abdeckt.</translation>
    </message>
    <message>
        <source>XLA cannot find the CUDA toolkit</source>
        <translation>XLA findet das CUDA-Toolkit nicht</translation>
    </message>
    <message>
        <source>It needs the toolkit&apos;s libdevice to compile kernels.</source>
        <translation>Es braucht dessen libdevice, um Kernel zu kompilieren.</translation>
    </message>
    <message>
        <source>Load the CUDA module, and set XLA_FLAGS=--xla_gpu_cuda_data_dir to its folder.</source>
        <translation>Laden Sie das CUDA-Modul und setzen Sie XLA_FLAGS=--xla_gpu_cuda_data_dir auf dessen Ordner.</translation>
    </message>
    <message>
        <source>JAX fell back to the CPU</source>
        <translation>JAX ist auf die CPU ausgewichen</translation>
    </message>
    <message>
        <source>Install JAX with its CUDA or ROCm plug-in, and ask for a GPU.</source>
        <translation>Installieren Sie JAX mit seinem CUDA- oder ROCm-Plug-in und fordern Sie eine GPU an.</translation>
    </message>
    <message>
        <source>JAX could not start its GPU backend</source>
        <translation>JAX konnte sein GPU-Backend nicht starten</translation>
    </message>
    <message>
        <source>It found no GPU, or its plug-in does not match the libraries that are loaded.</source>
        <translation>Es fand keine GPU, oder sein Plug-in passt nicht zu den geladenen Bibliotheken.</translation>
    </message>
    <message>
        <source>Ask for a GPU, and unload CUDA modules when JAX brings its own libraries.</source>
        <translation>Fordern Sie eine GPU an und entladen Sie CUDA-Module, wenn JAX eigene Bibliotheken mitbringt.</translation>
    </message>
    <message>
        <source>The program has a GPU but runs on the CPU</source>
        <translation>Das Programm hat eine GPU, läuft aber auf der CPU</translation>
    </message>
    <message>
        <source>Tell the trainer to use it, for example with accelerator=&quot;gpu&quot;.</source>
        <translation>Weisen Sie den Trainer an, sie zu nutzen, etwa mit accelerator=&quot;gpu&quot;.</translation>
    </message>
    <message>
        <source>The program found no GPU and fell back to the CPU</source>
        <translation>Das Programm fand keine GPU und ist auf die CPU ausgewichen</translation>
    </message>
    <message>
        <source>Ask for a GPU, and check that the framework was installed with GPU support.</source>
        <translation>Fordern Sie eine GPU an und prüfen Sie, ob das Framework mit GPU-Unterstützung installiert ist.</translation>
    </message>
    <message>
        <source>Tensors on the CPU and on a GPU were mixed</source>
        <translation>Tensoren auf der CPU und auf einer GPU wurden gemischt</translation>
    </message>
    <message>
        <source>The model and its input are not on the same device.</source>
        <translation>Das Modell und seine Eingabe liegen nicht auf demselben Gerät.</translation>
    </message>
    <message>
        <source>Move both with .to(device).</source>
        <translation>Verschieben Sie beide mit .to(device).</translation>
    </message>
    <message>
        <source>Tensor shapes do not fit together</source>
        <translation>Tensorformen passen nicht zusammen</translation>
    </message>
    <message>
        <source>A layer, its input or a checkpoint has other sizes than the code expects.</source>
        <translation>Eine Schicht, ihre Eingabe oder ein Checkpoint hat andere Größen, als der Code erwartet.</translation>
    </message>
    <message>
        <source>Compare the sizes in the message with the model&apos;s definition.</source>
        <translation>Vergleichen Sie die Größen in der Meldung mit der Definition des Modells.</translation>
    </message>
    <message>
        <source>Some parameters got no gradient in distributed training</source>
        <translation>Einige Parameter erhielten im verteilten Training keinen Gradienten</translation>
    </message>
    <message>
        <source>DistributedDataParallel waits for every parameter in every step.</source>
        <translation>DistributedDataParallel wartet in jedem Schritt auf jeden Parameter.</translation>
    </message>
    <message>
        <source>Remove the unused parameters, or pass find_unused_parameters=True.</source>
        <translation>Entfernen Sie die ungenutzten Parameter oder übergeben Sie find_unused_parameters=True.</translation>
    </message>
    <message>
        <source>A forked process tried to use the GPU</source>
        <translation>Ein per Fork erzeugter Prozess wollte die GPU nutzen</translation>
    </message>
    <message>
        <source>The GPU runtime does not survive a fork.</source>
        <translation>Die GPU-Laufzeit übersteht keinen Fork.</translation>
    </message>
    <message>
        <source>Use the spawn start method, or keep GPU work out of data loader workers.</source>
        <translation>Verwenden Sie die Startmethode spawn oder nutzen Sie die GPU nicht in den Workern des Data Loaders.</translation>
    </message>
    <message>
        <source>PyTorch refused to load a checkpoint that holds code</source>
        <translation>PyTorch hat einen Checkpoint abgelehnt, der Code enthält</translation>
    </message>
    <message>
        <source>Since PyTorch 2.6, torch.load takes only tensors by default.</source>
        <translation>Seit PyTorch 2.6 nimmt torch.load standardmäßig nur Tensoren an.</translation>
    </message>
    <message>
        <source>If you trust the file, pass weights_only=False.</source>
        <translation>Wenn Sie der Datei vertrauen, übergeben Sie weights_only=False.</translation>
    </message>
    <message>
        <source>It was probably cut short by a full disk, or by a job that ended while writing it.</source>
        <translation>Wahrscheinlich wurde er abgeschnitten, weil der Datenträger voll war oder ein Job beim Schreiben endete.</translation>
    </message>
    <message>
        <source>Use an earlier checkpoint. Write each under a temporary name, then rename it.</source>
        <translation>Verwenden Sie einen früheren Checkpoint. Schreiben Sie jeden unter einem temporären Namen und benennen Sie ihn dann um.</translation>
    </message>
    <message>
        <source>A checkpoint could not be written</source>
        <translation>Ein Checkpoint konnte nicht geschrieben werden</translation>
    </message>
    <message>
        <source>The disk or your quota is probably full.</source>
        <translation>Wahrscheinlich ist der Datenträger oder Ihre Quota voll.</translation>
    </message>
    <message>
        <source>Free some space, or save to scratch.</source>
        <translation>Schaffen Sie Platz oder speichern Sie auf Scratch.</translation>
    </message>
    <message>
        <source>A GPU library could not start</source>
        <translation>Eine GPU-Bibliothek konnte nicht starten</translation>
    </message>
    <message>
        <source>Most often the GPU&apos;s memory was nearly full. Mismatched library versions also cause it.</source>
        <translation>Meist war der GPU-Speicher fast voll. Auch unpassende Bibliotheksversionen führen dazu.</translation>
    </message>
    <message>
        <source>Try a smaller batch first, then check which CUDA and cuDNN are loaded.</source>
        <translation>Versuchen Sie zuerst kleinere Batches und prüfen Sie dann, welches CUDA und cuDNN geladen ist.</translation>
    </message>
    <message>
        <source>The ranks were not told how to find each other</source>
        <translation>Den Ranks wurde nicht mitgeteilt, wie sie einander finden</translation>
    </message>
    <message>
        <source>torch.distributed needs RANK, WORLD_SIZE, MASTER_ADDR and MASTER_PORT.</source>
        <translation>torch.distributed braucht RANK, WORLD_SIZE, MASTER_ADDR und MASTER_PORT.</translation>
    </message>
    <message>
        <source>Start the program with torchrun, or set these from Slurm&apos;s variables.</source>
        <translation>Starten Sie das Programm mit torchrun oder setzen Sie diese Werte aus Slurms Variablen.</translation>
    </message>
    <message>
        <source>The job could not reach the network</source>
        <translation>Der Job konnte das Netzwerk nicht erreichen</translation>
    </message>
    <message>
        <source>Compute nodes often have no way out to the internet.</source>
        <translation>Rechenknoten haben oft keinen Zugang zum Internet.</translation>
    </message>
    <message>
        <source>Download models and data on the login node first, then run offline (HF_HUB_OFFLINE=1, WANDB_MODE=offline) or through the site&apos;s proxy.</source>
        <translation>Laden Sie Modelle und Daten zuerst auf dem Login-Knoten herunter und arbeiten Sie dann offline (HF_HUB_OFFLINE=1, WANDB_MODE=offline) oder über den Proxy des Standorts.</translation>
    </message>
    <message>
        <source>An online service needs you to log in</source>
        <translation>Ein Onlinedienst verlangt eine Anmeldung</translation>
    </message>
    <message>
        <source>A batch job cannot ask for a key.</source>
        <translation>Ein Batch-Job kann nicht nach einem Schlüssel fragen.</translation>
    </message>
    <message>
        <source>Log in once on the login node, or run the service offline.</source>
        <translation>Melden Sie sich einmal auf dem Login-Knoten beim Dienst an oder nutzen Sie ihn offline.</translation>
    </message>
    <message>
        <source>Two ranks use the same GPU</source>
        <translation>Zwei Ranks nutzen dieselbe GPU</translation>
    </message>
    <message>
        <source>Each rank needs a GPU of its own.</source>
        <translation>Jeder Rank braucht eine eigene GPU.</translation>
    </message>
    <message>
        <source>Pick the device by local rank, and start no more ranks than there are GPUs.</source>
        <translation>Wählen Sie das Gerät nach dem lokalen Rank und starten Sie nicht mehr Ranks, als es GPUs gibt.</translation>
    </message>
    <message>
        <source>The ranks found no network interface to talk on</source>
        <translation>Die Ranks fanden keine Netzwerkschnittstelle zur Kommunikation</translation>
    </message>
    <message>
        <source>NCCL_SOCKET_IFNAME or GLOO_SOCKET_IFNAME names one that the node lacks.</source>
        <translation>NCCL_SOCKET_IFNAME oder GLOO_SOCKET_IFNAME nennt eine, die der Knoten nicht hat.</translation>
    </message>
    <message>
        <source>Set it to the cluster&apos;s fast network, such as hsn on Slingshot or ib on InfiniBand.</source>
        <translation>Geben Sie das schnelle Netz des Clusters an, etwa hsn bei Slingshot oder ib bei InfiniBand.</translation>
    </message>
    <message>
        <source>NCCL ran out of shared memory</source>
        <translation>NCCL ging das Shared Memory aus</translation>
    </message>
    <message>
        <source>/dev/shm is full or too small.</source>
        <translation>/dev/shm ist voll oder zu klein.</translation>
    </message>
    <message>
        <source>Ask for more memory, and let the container use the host&apos;s /dev/shm.</source>
        <translation>Fordern Sie mehr Speicher an und lassen Sie den Container /dev/shm des Hosts nutzen.</translation>
    </message>
    <message>
        <source>The network card could not lock memory</source>
        <translation>Die Netzwerkkarte konnte keinen Speicher sperren</translation>
    </message>
    <message>
        <source>The limit on locked memory is too low, often inherited from the login node.</source>
        <translation>Das Limit für gesperrten Speicher ist zu niedrig, oft vom Login-Knoten geerbt.</translation>
    </message>
    <message>
        <source>Raise it with ulimit -l, or submit with --propagate=NONE.</source>
        <translation>Erhöhen Sie es mit ulimit -l oder schicken Sie den Job mit --propagate=NONE ab.</translation>
    </message>
    <message>
        <source>The ranks timed out waiting for each other</source>
        <translation>Die Ranks haben zu lange aufeinander gewartet</translation>
    </message>
    <message>
        <source>One of them died, stalled or took another path through the code.</source>
        <translation>Einer ist abgestürzt, hing oder nahm einen anderen Weg durch den Code.</translation>
    </message>
    <message>
        <source>Look for an earlier error on another rank. NCCL_DEBUG=INFO shows more.</source>
        <translation>Suchen Sie nach einem früheren Fehler auf einem anderen Rank. NCCL_DEBUG=INFO zeigt mehr.</translation>
    </message>
    <message>
        <source>A rank lost its connection to another</source>
        <translation>Ein Rank hat die Verbindung zu einem anderen verloren</translation>
    </message>
    <message>
        <source>The other rank died, or a network link failed.</source>
        <translation>Der andere Rank ist abgestürzt, oder eine Netzwerkverbindung fiel aus.</translation>
    </message>
    <message>
        <source>Look at the peer that the message names. If it logged no error, run again and report the node.</source>
        <translation>Sehen Sie sich die Gegenstelle an, die die Meldung nennt. Zeigt ihr Log keinen Fehler, starten Sie erneut und melden Sie den Knoten.</translation>
    </message>
    <message>
        <source>NCCL failed without saying why</source>
        <translation>NCCL ist ohne Angabe eines Grundes fehlgeschlagen</translation>
    </message>
    <message>
        <source>The wrong network interface, or an error on another rank, are the usual causes.</source>
        <translation>Meist liegt es an der falschen Netzwerkschnittstelle oder an einem Fehler auf einem anderen Rank.</translation>
    </message>
    <message>
        <source>Run again with NCCL_DEBUG=INFO, and check NCCL_SOCKET_IFNAME.</source>
        <translation>Starten Sie erneut mit NCCL_DEBUG=INFO und prüfen Sie NCCL_SOCKET_IFNAME.</translation>
    </message>
    <message>
        <source>Not all ranks joined</source>
        <translation>Nicht alle Ranks sind beigetreten</translation>
    </message>
    <message>
        <source>MASTER_ADDR is wrong, fewer ranks started than WORLD_SIZE says, or one failed early.</source>
        <translation>MASTER_ADDR ist falsch, es starteten weniger Ranks, als WORLD_SIZE angibt, oder einer fiel früh aus.</translation>
    </message>
    <message>
        <source>Use the job&apos;s first node as MASTER_ADDR, and start the launcher with srun on every node.</source>
        <translation>Verwenden Sie den ersten Knoten des Jobs als MASTER_ADDR und starten Sie den Launcher mit srun auf jedem Knoten.</translation>
    </message>
    <message>
        <source>The other rank ended first.</source>
        <translation>Der andere Rank endete zuerst.</translation>
    </message>
    <message>
        <source>Look for an earlier error on another rank.</source>
        <translation>Suchen Sie nach einem früheren Fehler auf einem anderen Rank.</translation>
    </message>
    <message>
        <source>mpirun was asked for more processes than the job has tasks</source>
        <translation>mpirun sollte mehr Prozesse starten, als der Job Tasks hat</translation>
    </message>
    <message>
        <source>It counts Slurm&apos;s tasks, not its CPUs.</source>
        <translation>Es zählt Slurms Tasks, nicht die CPUs.</translation>
    </message>
    <message>
        <source>Raise --ntasks, or leave out -np.</source>
        <translation>Erhöhen Sie --ntasks oder lassen Sie -np weg.</translation>
    </message>
    <message>
        <source>This MPI and srun do not speak the same start-up protocol</source>
        <translation>Dieses MPI und srun verwenden nicht dasselbe Startprotokoll</translation>
    </message>
    <message>
        <source>The MPI library was built without the PMI version that srun offers.</source>
        <translation>Die MPI-Bibliothek wurde ohne die PMI-Version gebaut, die srun anbietet.</translation>
    </message>
    <message>
        <source>Use the site&apos;s MPI module, pick a type from srun --mpi=list, or start with mpirun.</source>
        <translation>Verwenden Sie das MPI-Modul des Standorts, wählen Sie einen Typ aus srun --mpi=list oder starten Sie mit mpirun.</translation>
    </message>
    <message>
        <source>GPU-aware MPI is on, but the program lacks its library</source>
        <translation>GPU-fähiges MPI ist aktiv, aber dem Programm fehlt die Bibliothek dafür</translation>
    </message>
    <message>
        <source>Cray MPICH needs the GPU transport layer at link time.</source>
        <translation>Cray MPICH braucht die GPU-Transportschicht beim Linken.</translation>
    </message>
    <message>
        <source>Link with the craype-accel module loaded, or set MPICH_GPU_SUPPORT_ENABLED=0.</source>
        <translation>Linken Sie mit geladenem Modul craype-accel oder setzen Sie MPICH_GPU_SUPPORT_ENABLED=0.</translation>
    </message>
    <message>
        <source>MPI could not start</source>
        <translation>MPI konnte nicht starten</translation>
    </message>
    <message>
        <source>The program was often built with another MPI than the one that is loaded.</source>
        <translation>Oft wurde das Programm mit einem anderen MPI gebaut als dem geladenen.</translation>
    </message>
    <message>
        <source>Load the MPI module that it was built with, and start it with srun.</source>
        <translation>Laden Sie das MPI-Modul, mit dem es gebaut wurde, und starten Sie es mit srun.</translation>
    </message>
    <message>
        <source>One MPI rank failed and ended the others</source>
        <translation>Ein MPI-Rank schlug fehl und beendete die anderen</translation>
    </message>
    <message>
        <source>Its own message should come before this one.</source>
        <translation>Seine eigene Meldung sollte vor dieser stehen.</translation>
    </message>
    <message>
        <source>Read the lines above.</source>
        <translation>Lesen Sie die Zeilen darüber.</translation>
    </message>
    <message>
        <source>The launcher stopped because a rank failed</source>
        <translation>Der Launcher hat abgebrochen, weil ein Rank fehlschlug</translation>
    </message>
    <message>
        <source>The rank&apos;s own error should come before this one.</source>
        <translation>Der Fehler des Ranks sollte vor diesem stehen.</translation>
    </message>
    <message>
        <source>The job ran out of memory</source>
        <translation>Dem Job ging der Speicher aus</translation>
    </message>
    <message>
        <source>It used more of the node&apos;s main memory than it asked for, and was killed.</source>
        <translation>Er nutzte mehr Arbeitsspeicher des Knotens als angefordert und wurde zwangsbeendet.</translation>
    </message>
    <message>
        <source>Ask for more memory, or hold less data at once.</source>
        <translation>Fordern Sie mehr Speicher an oder halten Sie weniger Daten gleichzeitig.</translation>
    </message>
    <message>
        <source>The job reached its time limit</source>
        <translation>Der Job hat sein Zeitlimit erreicht</translation>
    </message>
    <message>
        <source>Slurm ended it before it had finished.</source>
        <translation>Slurm hat ihn beendet, bevor er fertig war.</translation>
    </message>
    <message>
        <source>Ask for more time, or save a checkpoint on a signal (--signal) and go on in a new job.</source>
        <translation>Fordern Sie mehr Zeit an oder speichern Sie auf ein Signal hin (--signal) einen Checkpoint und fahren Sie in einem neuen Job fort.</translation>
    </message>
    <message>
        <source>Slurm lost contact with it. Your program is not at fault.</source>
        <translation>Slurm hat den Kontakt zu ihm verloren. Es liegt nicht an Ihrem Programm.</translation>
    </message>
    <message>
        <source>Run the job again.</source>
        <translation>Führen Sie den Job erneut aus.</translation>
    </message>
    <message>
        <source>The job was preempted</source>
        <translation>Der Job wurde verdrängt</translation>
    </message>
    <message>
        <source>Its partition or QOS gives way to jobs of higher priority.</source>
        <translation>Seine Partition oder QOS lässt Jobs höherer Priorität den Vortritt.</translation>
    </message>
    <message>
        <source>Save checkpoints and let Slurm requeue the job, or use another partition.</source>
        <translation>Speichern Sie Checkpoints und lassen Sie Slurm den Job neu einreihen, oder verwenden Sie eine andere Partition.</translation>
    </message>
    <message>
        <source>The job was stopped and put back in the queue</source>
        <translation>Der Job wurde gestoppt und neu eingereiht</translation>
    </message>
    <message>
        <source>You, the site or a preemption requeued it. It starts again from the top of its script.</source>
        <translation>Das haben Sie, der Standort oder eine Verdrängung ausgelöst. Er beginnt wieder am Anfang seines Skripts.</translation>
    </message>
    <message>
        <source>Make the script resume from its last checkpoint.</source>
        <translation>Lassen Sie das Skript beim letzten Checkpoint fortfahren.</translation>
    </message>
    <message>
        <source>Slurm could not start the program on a node</source>
        <translation>Slurm konnte das Programm auf einem Knoten nicht starten</translation>
    </message>
    <message>
        <source>The node did not answer, or its set-up failed.</source>
        <translation>Der Knoten antwortete nicht, oder seine Vorbereitung schlug fehl.</translation>
    </message>
    <message>
        <source>Run the job again. If the same node fails again, report it.</source>
        <translation>Führen Sie den Job erneut aus. Versagt derselbe Knoten wieder, melden Sie ihn.</translation>
    </message>
    <message>
        <source>You cannot use this account on this partition</source>
        <translation>Sie können diesen Account in dieser Partition nicht verwenden</translation>
    </message>
    <message>
        <source>The account is missing, misspelt, or not allowed there.</source>
        <translation>Der Account fehlt, ist falsch geschrieben oder dort nicht erlaubt.</translation>
    </message>
    <message>
        <source>The cluster has no such partition</source>
        <translation>Der Cluster hat keine solche Partition</translation>
    </message>
    <message>
        <source>The name is missing or misspelt, or belongs to another cluster.</source>
        <translation>Der Name fehlt, ist falsch geschrieben oder gehört zu einem anderen Cluster.</translation>
    </message>
    <message>
        <source>Pick one of this cluster&apos;s partitions.</source>
        <translation>Wählen Sie eine Partition dieses Clusters.</translation>
    </message>
    <message>
        <source>You may not use this partition or reservation</source>
        <translation>Sie dürfen diese Partition oder Reservierung nicht verwenden</translation>
    </message>
    <message>
        <source>It is kept for other groups, or has ended.</source>
        <translation>Sie ist anderen Gruppen vorbehalten oder abgelaufen.</translation>
    </message>
    <message>
        <source>Use another, or ask the site for access.</source>
        <translation>Verwenden Sie eine andere oder bitten Sie den Standort um Zugang.</translation>
    </message>
    <message>
        <source>No node has what the job asks for</source>
        <translation>Kein Knoten hat, was der Job anfordert</translation>
    </message>
    <message>
        <source>The CPUs, memory, GPUs or features for one node exceed every node of the partition.</source>
        <translation>Die CPUs, der Speicher, die GPUs oder die Merkmale pro Knoten übersteigen jeden Knoten der Partition.</translation>
    </message>
    <message>
        <source>Ask for less on each node, or use another partition.</source>
        <translation>Fordern Sie pro Knoten weniger an oder verwenden Sie eine andere Partition.</translation>
    </message>
    <message>
        <source>The GPU request is not valid here</source>
        <translation>Die GPU-Anforderung ist hier ungültig</translation>
    </message>
    <message>
        <source>The type of GPU is unknown, the site wants another form, or a step asks for more than its job has.</source>
        <translation>Der GPU-Typ ist unbekannt, der Standort verlangt eine andere Form oder ein Schritt fordert mehr an, als sein Job hat.</translation>
    </message>
    <message>
        <source>Ask for GPUs in this site&apos;s way.</source>
        <translation>Fordern Sie GPUs so an, wie dieser Standort es verlangt.</translation>
    </message>
    <message>
        <source>You cannot use this QOS</source>
        <translation>Sie können diese QOS nicht verwenden</translation>
    </message>
    <message>
        <source>It does not exist, or your account or the partition does not allow it.</source>
        <translation>Es gibt sie nicht, oder Ihr Account oder die Partition erlaubt sie nicht.</translation>
    </message>
    <message>
        <source>You have too many jobs in the queue</source>
        <translation>Sie haben zu viele Jobs in der Warteschlange</translation>
    </message>
    <message>
        <source>Each task of an array counts as a job.</source>
        <translation>Jeder Task eines Arrays zählt als Job.</translation>
    </message>
    <message>
        <source>Wait for some to end, or submit a smaller array.</source>
        <translation>Warten Sie, bis einige enden, oder schicken Sie ein kleineres Array ab.</translation>
    </message>
    <message>
        <source>The project&apos;s allocation does not cover this job</source>
        <translation>Das Kontingent des Projekts reicht für diesen Job nicht</translation>
    </message>
    <message>
        <source>What is left is less than the job could use.</source>
        <translation>Es ist weniger übrig, als der Job verbrauchen könnte.</translation>
    </message>
    <message>
        <source>Ask for less time, use another account, or ask for more allocation.</source>
        <translation>Fordern Sie weniger Zeit an, verwenden Sie einen anderen Account oder beantragen Sie mehr Kontingent.</translation>
    </message>
    <message>
        <source>The time limit is longer than allowed</source>
        <translation>Das Zeitlimit ist länger als erlaubt</translation>
    </message>
    <message>
        <source>The partition or QOS has a shorter one, or needs one to be given.</source>
        <translation>Die Partition oder QOS hat ein kürzeres oder verlangt, dass eines angegeben wird.</translation>
    </message>
    <message>
        <source>Ask for less time, or use another partition.</source>
        <translation>Fordern Sie weniger Zeit an oder verwenden Sie eine andere Partition.</translation>
    </message>
    <message>
        <source>The job is over a limit of your account or QOS</source>
        <translation>Der Job überschreitet ein Limit Ihres Accounts oder Ihrer QOS</translation>
    </message>
    <message>
        <source>The line before this one, if any, names the limit.</source>
        <translation>Die Zeile davor, falls vorhanden, nennt das Limit.</translation>
    </message>
    <message>
        <source>Ask for fewer jobs, fewer resources or less time.</source>
        <translation>Fordern Sie weniger Jobs, Ressourcen oder Zeit an.</translation>
    </message>
    <message>
        <source>The script has Windows line ends</source>
        <translation>Das Skript hat Windows-Zeilenenden</translation>
    </message>
    <message>
        <source>sbatch takes only Unix ones.</source>
        <translation>sbatch akzeptiert nur Unix-Zeilenenden.</translation>
    </message>
    <message>
        <source>Convert the line ends to LF.</source>
        <translation>Wandeln Sie die Zeilenenden in LF um.</translation>
    </message>
    <message>
        <source>The script does not start with #!</source>
        <translation>Das Skript beginnt nicht mit #!</translation>
    </message>
    <message>
        <source>Its very first characters must name a shell.</source>
        <translation>Seine allerersten Zeichen müssen eine Shell nennen.</translation>
    </message>
    <message>
        <source>Make #!/bin/bash the first line.</source>
        <translation>Schreiben Sie #!/bin/bash in die erste Zeile.</translation>
    </message>
    <message>
        <source>sbatch cannot read one of the options</source>
        <translation>sbatch kann eine der Optionen nicht lesen</translation>
    </message>
    <message>
        <source>Its name or value is misspelt.</source>
        <translation>Ihr Name oder Wert ist falsch geschrieben.</translation>
    </message>
    <message>
        <source>Correct the option that the message names.</source>
        <translation>Korrigieren Sie die Option, die die Meldung nennt.</translation>
    </message>
    <message>
        <source>Two options contradict each other</source>
        <translation>Zwei Optionen widersprechen sich</translation>
    </message>
    <message>
        <source>They may come from the script, the command line, or the job from which this one was submitted.</source>
        <translation>Sie können aus dem Skript, der Befehlszeile oder dem Job stammen, aus dem dieser abgeschickt wurde.</translation>
    </message>
    <message>
        <source>Keep one of those that the message names.</source>
        <translation>Behalten Sie nur eine der in der Meldung genannten.</translation>
    </message>
    <message>
        <source>No node has that much memory</source>
        <translation>Kein Knoten hat so viel Speicher</translation>
    </message>
    <message>
        <source>Or a step asks for more than its job has.</source>
        <translation>Oder ein Schritt fordert mehr an, als sein Job hat.</translation>
    </message>
    <message>
        <source>Ask for less memory on each node, or use a partition with more.</source>
        <translation>Fordern Sie pro Knoten weniger Speicher an oder verwenden Sie eine Partition mit mehr.</translation>
    </message>
    <message>
        <source>The request has more CPUs or nodes than are allowed</source>
        <translation>Die Anforderung umfasst mehr CPUs oder Knoten als erlaubt</translation>
    </message>
    <message>
        <source>A step cannot use more than its job has, nor a job more than its partition.</source>
        <translation>Ein Schritt kann nicht mehr nutzen, als sein Job hat, und ein Job nicht mehr als seine Partition.</translation>
    </message>
    <message>
        <source>Make --nodes, --ntasks and --cpus-per-task fit.</source>
        <translation>Passen Sie --nodes, --ntasks und --cpus-per-task an.</translation>
    </message>
    <message>
        <source>No node has the feature in --constraint</source>
        <translation>Kein Knoten hat das Merkmal aus --constraint</translation>
    </message>
    <message>
        <source>It is misspelt, or belongs to another cluster.</source>
        <translation>Es ist falsch geschrieben oder gehört zu einem anderen Cluster.</translation>
    </message>
    <message>
        <source>Pick from those that sinfo -o %f lists.</source>
        <translation>Wählen Sie eines, das sinfo -o %f auflistet.</translation>
    </message>
    <message>
        <source>The request names a node that is not there</source>
        <translation>Die Anforderung nennt einen Knoten, den es nicht gibt</translation>
    </message>
    <message>
        <source>--nodelist or --exclude has a name that the cluster or partition does not know.</source>
        <translation>--nodelist oder --exclude enthält einen Namen, den der Cluster oder die Partition nicht kennt.</translation>
    </message>
    <message>
        <source>Remove or correct the name.</source>
        <translation>Entfernen oder korrigieren Sie den Namen.</translation>
    </message>
    <message>
        <source>The job depends on one that Slurm does not know</source>
        <translation>Der Job hängt von einem ab, den Slurm nicht kennt</translation>
    </message>
    <message>
        <source>Slurm forgets a job a few minutes after its end.</source>
        <translation>Slurm vergisst einen Job wenige Minuten nach dessen Ende.</translation>
    </message>
    <message>
        <source>Remove --dependency, or name a job that is still in the queue.</source>
        <translation>Entfernen Sie --dependency oder nennen Sie einen Job, der noch in der Warteschlange ist.</translation>
    </message>
    <message>
        <source>The array is not valid here</source>
        <translation>Das Array ist hier ungültig</translation>
    </message>
    <message>
        <source>Its highest index is over the cluster&apos;s MaxArraySize, or the range is miswritten.</source>
        <translation>Sein höchster Index liegt über MaxArraySize des Clusters, oder der Bereich ist falsch geschrieben.</translation>
    </message>
    <message>
        <source>Use lower indices, and add an offset in the script.</source>
        <translation>Verwenden Sie kleinere Indizes und addieren Sie im Skript einen Versatz.</translation>
    </message>
    <message>
        <source>The partition takes no jobs at present</source>
        <translation>Die Partition nimmt derzeit keine Jobs an</translation>
    </message>
    <message>
        <source>The site has closed it, perhaps for maintenance.</source>
        <translation>Der Standort hat sie geschlossen, vielleicht zur Wartung.</translation>
    </message>
    <message>
        <source>Try later, or use another partition.</source>
        <translation>Versuchen Sie es später oder verwenden Sie eine andere Partition.</translation>
    </message>
    <message>
        <source>A step is waiting for resources that another step holds</source>
        <translation>Ein Schritt wartet auf Ressourcen, die ein anderer belegt</translation>
    </message>
    <message>
        <source>By default each srun keeps its CPUs, memory and GPUs to itself.</source>
        <translation>Standardmäßig behält jedes srun seine CPUs, seinen Speicher und seine GPUs für sich.</translation>
    </message>
    <message>
        <source>Give srun --overlap, or size the steps so that they fit side by side.</source>
        <translation>Rufen Sie srun mit --overlap auf oder bemessen Sie die Schritte so, dass sie nebeneinander passen.</translation>
    </message>
    <message>
        <source>srun was told to use CPUs that the job does not have</source>
        <translation>srun sollte CPUs nutzen, die der Job nicht hat</translation>
    </message>
    <message>
        <source>The mask assumes a whole node, or was inherited from the job that submitted this one.</source>
        <translation>Die Maske setzt einen ganzen Knoten voraus oder wurde von dem Job geerbt, der diesen abgeschickt hat.</translation>
    </message>
    <message>
        <source>Ask for whole nodes, or leave --cpu-bind out.</source>
        <translation>Fordern Sie ganze Knoten an oder lassen Sie --cpu-bind weg.</translation>
    </message>
    <message>
        <source>Slurm&apos;s controller did not answer in time</source>
        <translation>Slurms Controller hat nicht rechtzeitig geantwortet</translation>
    </message>
    <message>
        <source>Look at the queue before you submit again.</source>
        <translation>Sehen Sie in der Warteschlange nach, bevor Sie erneut abschicken.</translation>
    </message>
    <message>
        <source>The program was killed</source>
        <translation>Das Programm wurde zwangsbeendet</translation>
    </message>
    <message>
        <source>Running out of main memory is the usual cause.</source>
        <translation>Meist liegt es an fehlendem Arbeitsspeicher.</translation>
    </message>
    <message>
        <source>Compare the memory used with the request, and ask for more.</source>
        <translation>Vergleichen Sie den genutzten mit dem angeforderten Speicher und fordern Sie mehr an.</translation>
    </message>
    <message>
        <source>A task ended with an error</source>
        <translation>Ein Task endete mit einem Fehler</translation>
    </message>
    <message>
        <source>The host&apos;s GPU libraries are too new for the container</source>
        <translation>Die GPU-Bibliotheken des Hosts sind zu neu für den Container</translation>
    </message>
    <message>
        <source>--nv and --rocm bring in libraries that need a newer C library than the image has.</source>
        <translation>--nv und --rocm binden Bibliotheken ein, die eine neuere C-Bibliothek brauchen, als das Image hat.</translation>
    </message>
    <message>
        <source>Use a newer image. On AMD GPUs, bind /dev/kfd and /dev/dri instead of using --rocm.</source>
        <translation>Verwenden Sie ein neueres Image. Binden Sie bei AMD-GPUs /dev/kfd und /dev/dri ein, statt --rocm zu verwenden.</translation>
    </message>
    <message>
        <source>The container was given the wrong GPU flag</source>
        <translation>Der Container erhielt die falsche GPU-Option</translation>
    </message>
    <message>
        <source>--nv is for NVIDIA and --rocm for AMD. Or the node has no GPU.</source>
        <translation>--nv ist für NVIDIA, --rocm für AMD. Oder der Knoten hat keine GPU.</translation>
    </message>
    <message>
        <source>Use the flag that matches the node, and ask for a GPU.</source>
        <translation>Verwenden Sie die zum Knoten passende Option und fordern Sie eine GPU an.</translation>
    </message>
    <message>
        <source>A folder to bind into the container does not exist</source>
        <translation>Ein Ordner, der in den Container eingebunden werden soll, existiert nicht</translation>
    </message>
    <message>
        <source>The path is misspelt, or not mounted on this node.</source>
        <translation>Der Pfad ist falsch geschrieben oder auf diesem Knoten nicht eingehängt.</translation>
    </message>
    <message>
        <source>Create the folder, or correct --bind and APPTAINER_BIND.</source>
        <translation>Legen Sie den Ordner an oder korrigieren Sie --bind und APPTAINER_BIND.</translation>
    </message>
    <message>
        <source>The image was built for another kind of CPU</source>
        <translation>Das Image wurde für eine andere CPU-Art gebaut</translation>
    </message>
    <message>
        <source>This happens with images built on a laptop with an ARM processor.</source>
        <translation>Das passiert bei Images, die auf einem Laptop mit ARM-Prozessor gebaut wurden.</translation>
    </message>
    <message>
        <source>Build or pull the image for the cluster&apos;s architecture.</source>
        <translation>Bauen oder holen Sie das Image für die Architektur des Clusters.</translation>
    </message>
    <message>
        <source>The container image could not be opened</source>
        <translation>Das Container-Image ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>The path is wrong, the file is incomplete, or scratch was purged.</source>
        <translation>Der Pfad ist falsch, die Datei ist unvollständig oder Scratch wurde bereinigt.</translation>
    </message>
    <message>
        <source>Correct the path, or pull the image again.</source>
        <translation>Korrigieren Sie den Pfad oder holen Sie das Image erneut.</translation>
    </message>
    <message>
        <source>The container image could not be pulled</source>
        <translation>Das Container-Image ließ sich nicht holen</translation>
    </message>
    <message>
        <source>Compute nodes often cannot reach a registry. The name may also be wrong or private.</source>
        <translation>Rechenknoten erreichen oft keine Registry. Der Name kann auch falsch oder privat sein.</translation>
    </message>
    <message>
        <source>Pull it once into a .sif file, and run that.</source>
        <translation>Holen Sie es einmal in eine .sif-Datei und führen Sie diese aus.</translation>
    </message>
    <message>
        <source>This node cannot start the container</source>
        <translation>Dieser Knoten kann den Container nicht starten</translation>
    </message>
    <message>
        <source>User namespaces or loop devices are off or used up.</source>
        <translation>User-Namespaces oder Loop-Geräte sind abgeschaltet oder aufgebraucht.</translation>
    </message>
    <message>
        <source>Use the site&apos;s own Apptainer or Singularity module. If other nodes work, report this one.</source>
        <translation>Verwenden Sie das Apptainer- oder Singularity-Modul des Standorts. Funktionieren andere Knoten, melden Sie diesen.</translation>
    </message>
    <message>
        <source>The container has no such program</source>
        <translation>Der Container hat kein solches Programm</translation>
    </message>
    <message>
        <source>It is not on the image&apos;s PATH.</source>
        <translation>Es liegt nicht im PATH des Images.</translation>
    </message>
    <message>
        <source>Give its full path inside the image, or try python3 for python.</source>
        <translation>Geben Sie den vollen Pfad im Image an oder versuchen Sie python3 statt python.</translation>
    </message>
    <message>
        <source>The module {module|in the script} does not exist</source>
        <translation>Das Modul {module|im Skript} existiert nicht</translation>
    </message>
    <message>
        <source>Its version may have been removed, or the name belongs to another cluster.</source>
        <translation>Vielleicht wurde die Version entfernt, oder der Name gehört zu einem anderen Cluster.</translation>
    </message>
    <message>
        <source>Find the versions that exist with module spider or module avail.</source>
        <translation>module spider oder module avail zeigt die vorhandenen Versionen.</translation>
    </message>
    <message>
        <source>A module needs another to be loaded first</source>
        <translation>Vor einem Modul muss erst ein anderes geladen werden</translation>
    </message>
    <message>
        <source>It is built on a certain compiler, MPI or software stack.</source>
        <translation>Es baut auf einem bestimmten Compiler, MPI oder Software-Stack auf.</translation>
    </message>
    <message>
        <source>module spider NAME/VERSION tells which to load before it.</source>
        <translation>module spider NAME/VERSION zeigt, was vorher zu laden ist.</translation>
    </message>
    <message>
        <source>Two modules conflict</source>
        <translation>Zwei Module stehen im Konflikt</translation>
    </message>
    <message>
        <source>One of them may be inherited from your login shell.</source>
        <translation>Eines kann aus Ihrer Login-Shell geerbt sein.</translation>
    </message>
    <message>
        <source>Start the script with module purge, or swap the two.</source>
        <translation>Beginnen Sie das Skript mit module purge oder tauschen Sie das eine gegen das andere.</translation>
    </message>
    <message>
        <source>The script&apos;s shell has no module command</source>
        <translation>Die Shell des Skripts kennt den Befehl module nicht</translation>
    </message>
    <message>
        <source>It is defined only in login shells.</source>
        <translation>Er ist nur in Login-Shells definiert.</translation>
    </message>
    <message>
        <source>Start the script with #!/bin/bash -l.</source>
        <translation>Beginnen Sie das Skript mit #!/bin/bash -l.</translation>
    </message>
    <message>
        <source>conda activate does not work in a batch script as it stands</source>
        <translation>conda activate funktioniert in einem Batch-Skript nicht ohne Weiteres</translation>
    </message>
    <message>
        <source>Batch shells do not read the part of ~/.bashrc that sets conda up.</source>
        <translation>Batch-Shells lesen den Teil von ~/.bashrc nicht, der conda einrichtet.</translation>
    </message>
    <message>
        <source>Source conda.sh before activating.</source>
        <translation>Lesen Sie vor dem Aktivieren conda.sh mit source ein.</translation>
    </message>
    <message>
        <source>The conda environment does not exist</source>
        <translation>Die conda-Umgebung existiert nicht</translation>
    </message>
    <message>
        <source>Its name is wrong, it belongs to another conda, or scratch was purged.</source>
        <translation>Der Name ist falsch, sie gehört zu einem anderen conda oder Scratch wurde bereinigt.</translation>
    </message>
    <message>
        <source>Check conda env list, or activate it by its full path.</source>
        <translation>Sehen Sie in conda env list nach oder aktivieren Sie sie mit ihrem vollen Pfad.</translation>
    </message>
    <message>
        <source>The packages asked for cannot be installed</source>
        <translation>Die verlangten Pakete lassen sich nicht installieren</translation>
    </message>
    <message>
        <source>No version fits this Python and the other packages, or the node cannot reach the index.</source>
        <translation>Keine Version passt zu diesem Python und den anderen Paketen, oder der Knoten erreicht den Index nicht.</translation>
    </message>
    <message>
        <source>Build the environment once, outside the job, with looser versions.</source>
        <translation>Erstellen Sie die Umgebung einmal außerhalb des Jobs, mit weniger strengen Versionsangaben.</translation>
    </message>
    <message>
        <source>The Python environment is missing or broken</source>
        <translation>Die Python-Umgebung fehlt oder ist defekt</translation>
    </message>
    <message>
        <source>It was moved or purged, or the Python that it was made with is gone.</source>
        <translation>Sie wurde verschoben oder bereinigt, oder das Python, mit dem sie erstellt wurde, ist weg.</translation>
    </message>
    <message>
        <source>Load the module that it was made with, or create it again.</source>
        <translation>Laden Sie das Modul, mit dem sie erstellt wurde, oder erstellen Sie sie neu.</translation>
    </message>
    <message>
        <source>A package was built for another version of NumPy</source>
        <translation>Ein Paket wurde für eine andere NumPy-Version gebaut</translation>
    </message>
    <message>
        <source>Often a NumPy in ~/.local hides the environment&apos;s own.</source>
        <translation>Oft verdeckt ein NumPy in ~/.local das der Umgebung.</translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE=1, or install a NumPy that fits, such as numpy&lt;2.</source>
        <translation>Setzen Sie PYTHONNOUSERSITE=1 oder installieren Sie ein passendes NumPy, etwa numpy&lt;2.</translation>
    </message>
    <message>
        <source>Python cannot find the package {package|that the program imports}</source>
        <translation>Python findet das Paket {package|aus einem Import des Programms} nicht</translation>
    </message>
    <message>
        <source>The job ran another Python than you meant, its module or environment is not loaded, or the package is not installed.</source>
        <translation>Der Job hat ein anderes Python ausgeführt als gedacht, dessen Modul oder Umgebung ist nicht geladen oder das Paket ist nicht installiert.</translation>
    </message>
    <message>
        <source>Load the module or activate the environment in the script, and install with python -m pip. With a container, make the environment inside it.</source>
        <translation>Laden Sie im Skript das Modul oder aktivieren Sie die Umgebung und installieren Sie mit python -m pip. Bei einem Container erstellen Sie die Umgebung darin.</translation>
    </message>
    <message>
        <source>A library needs a newer C or C++ runtime than is loaded</source>
        <translation>Eine Bibliothek braucht eine neuere C- oder C++-Laufzeit als die geladene</translation>
    </message>
    <message>
        <source>It was built on a newer system, or with a newer compiler.</source>
        <translation>Sie wurde auf einem neueren System oder mit einem neueren Compiler gebaut.</translation>
    </message>
    <message>
        <source>Load a newer compiler module, put the environment&apos;s lib folder first in LD_LIBRARY_PATH, or use a container.</source>
        <translation>Laden Sie ein neueres Compiler-Modul, setzen Sie den lib-Ordner der Umgebung an den Anfang von LD_LIBRARY_PATH oder verwenden Sie einen Container.</translation>
    </message>
    <message>
        <source>The library {library|that the program needs} was not found</source>
        <translation>Die Bibliothek {library|für das Programm} wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The module that provides it is not loaded in the job.</source>
        <translation>Das Modul, das sie bereitstellt, ist im Job nicht geladen.</translation>
    </message>
    <message>
        <source>Load the modules that the program was built with.</source>
        <translation>Laden Sie die Module, mit denen das Programm gebaut wurde.</translation>
    </message>
    <message>
        <source>Installed packages do not fit together</source>
        <translation>Installierte Pakete passen nicht zusammen</translation>
    </message>
    <message>
        <source>Their versions differ from those that they were built for. Packages in ~/.local can hide the environment&apos;s own.</source>
        <translation>Ihre Versionen weichen von denen ab, für die sie gebaut wurden. Pakete in ~/.local können die der Umgebung verdecken.</translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE=1, and install matching versions together.</source>
        <translation>Setzen Sie PYTHONNOUSERSITE=1 und installieren Sie passende Versionen gemeinsam.</translation>
    </message>
    <message>
        <source>MKL and GNU OpenMP clash</source>
        <translation>MKL und GNU OpenMP vertragen sich nicht</translation>
    </message>
    <message>
        <source>Two threading libraries were loaded into one process.</source>
        <translation>Zwei Threading-Bibliotheken wurden in einen Prozess geladen.</translation>
    </message>
    <message>
        <source>Set MKL_THREADING_LAYER=GNU.</source>
        <translation>Setzen Sie MKL_THREADING_LAYER=GNU.</translation>
    </message>
    <message>
        <source>The program tried to open a window</source>
        <translation>Das Programm wollte ein Fenster öffnen</translation>
    </message>
    <message>
        <source>Batch jobs have no display.</source>
        <translation>Batch-Jobs haben keinen Bildschirm.</translation>
    </message>
    <message>
        <source>Write plots to files, with MPLBACKEND=Agg and QT_QPA_PLATFORM=offscreen.</source>
        <translation>Schreiben Sie Diagramme in Dateien, mit MPLBACKEND=Agg und QT_QPA_PLATFORM=offscreen.</translation>
    </message>
    <message>
        <source>A file has Windows line ends</source>
        <translation>Eine Datei hat Windows-Zeilenenden</translation>
    </message>
    <message>
        <source>The shell takes the carriage return for part of a name.</source>
        <translation>Die Shell hält den Wagenrücklauf für einen Teil eines Namens.</translation>
    </message>
    <message>
        <source>Convert the file that the message names with dos2unix.</source>
        <translation>Wandeln Sie die in der Meldung genannte Datei mit dos2unix um.</translation>
    </message>
    <message>
        <source>The command {command|in the script} was not found</source>
        <translation>Der Befehl {command|im Skript} wurde nicht gefunden</translation>
    </message>
    <message>
        <source>The module or environment that provides it is not loaded in the job.</source>
        <translation>Das Modul oder die Umgebung mit diesem Befehl ist im Job nicht geladen.</translation>
    </message>
    <message>
        <source>Load it in the script, or give the command&apos;s full path.</source>
        <translation>Laden Sie das im Skript oder geben Sie den vollen Pfad des Befehls an.</translation>
    </message>
    <message>
        <source>Your disk quota is used up</source>
        <translation>Ihre Quota ist aufgebraucht</translation>
    </message>
    <message>
        <source>Quotas count files as well as bytes, and Python environments hold very many.</source>
        <translation>Quotas zählen neben Bytes auch Dateien, und Python-Umgebungen enthalten sehr viele.</translation>
    </message>
    <message>
        <source>Move the pip, conda and Apptainer caches to scratch, and run conda clean -a.</source>
        <translation>Verschieben Sie die Caches von pip, conda und Apptainer auf Scratch und führen Sie conda clean -a aus.</translation>
    </message>
    <message>
        <source>A disk is full</source>
        <translation>Ein Datenträger ist voll</translation>
    </message>
    <message>
        <source>It may be the node&apos;s /tmp or /dev/shm rather than your own folder.</source>
        <translation>Es kann /tmp oder /dev/shm des Knotens sein statt Ihres eigenen Ordners.</translation>
    </message>
    <message>
        <source>Point TMPDIR at scratch, or free space where the message says.</source>
        <translation>Setzen Sie TMPDIR auf Scratch oder schaffen Sie an der gemeldeten Stelle Platz.</translation>
    </message>
    <message>
        <source>The shared file system failed</source>
        <translation>Das gemeinsame Dateisystem hat versagt</translation>
    </message>
    <message>
        <source>The node lost its connection to it, or a file was replaced while in use.</source>
        <translation>Der Knoten hat die Verbindung dazu verloren, oder eine Datei wurde während der Nutzung ersetzt.</translation>
    </message>
    <message>
        <source>Run the job again. If it recurs, tell the site&apos;s support the time and the node.</source>
        <translation>Führen Sie den Job erneut aus. Wiederholt es sich, nennen Sie dem Support des Standorts Zeit und Knoten.</translation>
    </message>
    <message>
        <source>The program wrote to a read-only place</source>
        <translation>Das Programm schrieb an einen schreibgeschützten Ort</translation>
    </message>
    <message>
        <source>Container images are read-only, and some sites mount home read-only on compute nodes.</source>
        <translation>Container-Images sind schreibgeschützt, und manche Standorte hängen Home auf Rechenknoten nur lesbar ein.</translation>
    </message>
    <message>
        <source>Write to scratch, and bind that folder into the container.</source>
        <translation>Schreiben Sie auf Scratch und binden Sie diesen Ordner in den Container ein.</translation>
    </message>
    <message>
        <source>HDF5 could not lock a file</source>
        <translation>HDF5 konnte eine Datei nicht sperren</translation>
    </message>
    <message>
        <source>Another process has it open, or the file system has no locks.</source>
        <translation>Ein anderer Prozess hat sie geöffnet, oder das Dateisystem kennt keine Sperren.</translation>
    </message>
    <message>
        <source>If only one process writes to it, set HDF5_USE_FILE_LOCKING=FALSE.</source>
        <translation>Schreibt nur ein Prozess hinein, setzen Sie HDF5_USE_FILE_LOCKING=FALSE.</translation>
    </message>
    <message>
        <source>An SQLite database could not be written</source>
        <translation>Eine SQLite-Datenbank konnte nicht geschrieben werden</translation>
    </message>
    <message>
        <source>It belongs to someone else, or several jobs share it on a network file system.</source>
        <translation>Sie gehört jemand anderem, oder mehrere Jobs teilen sie auf einem Netzwerkdateisystem.</translation>
    </message>
    <message>
        <source>Give each job its own database, in a folder that you can write.</source>
        <translation>Geben Sie jedem Job eine eigene Datenbank in einem Ordner, in den Sie schreiben dürfen.</translation>
    </message>
    <message>
        <source>The program opened too many files</source>
        <translation>Das Programm hat zu viele Dateien geöffnet</translation>
    </message>
    <message>
        <source>Data loader workers keep one open for each shared tensor.</source>
        <translation>Worker des Data Loaders halten für jeden geteilten Tensor eine offen.</translation>
    </message>
    <message>
        <source>Raise the limit with ulimit -n, or use fewer workers.</source>
        <translation>Erhöhen Sie das Limit mit ulimit -n oder verwenden Sie weniger Worker.</translation>
    </message>
    <message>
        <source>The program started too many threads</source>
        <translation>Das Programm hat zu viele Threads gestartet</translation>
    </message>
    <message>
        <source>Libraries start one for each core of the node, however few the job has.</source>
        <translation>Bibliotheken starten einen pro Kern des Knotens, auch wenn der Job nur wenige hat.</translation>
    </message>
    <message>
        <source>Set OMP_NUM_THREADS to the CPUs of one task.</source>
        <translation>Setzen Sie OMP_NUM_THREADS auf die CPU-Zahl eines Tasks.</translation>
    </message>
    <message>
        <source>The program could not get more main memory</source>
        <translation>Das Programm bekam keinen weiteren Arbeitsspeicher</translation>
    </message>
    <message>
        <source>It asked for more than the job or the node has.</source>
        <translation>Es verlangte mehr, als der Job oder der Knoten hat.</translation>
    </message>
    <message>
        <source>The program uses instructions that this CPU lacks</source>
        <translation>Das Programm nutzt Befehle, die diese CPU nicht hat</translation>
    </message>
    <message>
        <source>It was built on, or for, a newer processor.</source>
        <translation>Es wurde auf einem oder für einen neueren Prozessor gebaut.</translation>
    </message>
    <message>
        <source>Build it on a compute node, or without -march=native.</source>
        <translation>Bauen Sie es auf einem Rechenknoten oder ohne -march=native.</translation>
    </message>
    <message>
        <source>The program crashed with a segmentation fault</source>
        <translation>Das Programm ist mit einem Speicherzugriffsfehler abgestürzt</translation>
    </message>
    <message>
        <source>It used an invalid address: a bug, a stack that is too small, or libraries that do not fit together.</source>
        <translation>Es hat eine ungültige Adresse verwendet: ein Programmfehler, ein zu kleiner Stack oder Bibliotheken, die nicht zusammenpassen.</translation>
    </message>
    <message>
        <source>Run again with PYTHONFAULTHANDLER=1 or a debugger to see where. Try ulimit -s unlimited.</source>
        <translation>Starten Sie erneut mit PYTHONFAULTHANDLER=1 oder einem Debugger, um die Stelle zu sehen. Versuchen Sie ulimit -s unlimited.</translation>
    </message>
    <message>
        <source>Python cannot read the program</source>
        <translation>Python kann das Programm nicht lesen</translation>
    </message>
    <message>
        <source>It has a typing error, or the job ran an older Python than the code needs.</source>
        <translation>Es enthält einen Tippfehler, oder der Job nutzte ein älteres Python, als der Code braucht.</translation>
    </message>
    <message>
        <source>Correct the line shown, or load a newer Python.</source>
        <translation>Korrigieren Sie die gezeigte Zeile oder laden Sie ein neueres Python.</translation>
    </message>
    <message>
        <source>The program refused its arguments</source>
        <translation>Das Programm hat seine Argumente abgelehnt</translation>
    </message>
    <message>
        <source>One is unknown or missing. An empty variable in the script can cause this.</source>
        <translation>Eines ist unbekannt oder fehlt. Ursache kann eine leere Variable im Skript sein.</translation>
    </message>
    <message>
        <source>Compare the command with the usage that it printed.</source>
        <translation>Vergleichen Sie den Befehl mit der ausgegebenen Aufrufhilfe.</translation>
    </message>
    <message>
        <source>A file that the program needs does not exist</source>
        <translation>Eine Datei, die das Programm braucht, existiert nicht</translation>
    </message>
    <message>
        <source>Relative paths start from the folder in which the job was submitted. Scratch files may have been purged.</source>
        <translation>Relative Pfade beginnen in dem Ordner, in dem der Job abgeschickt wurde. Dateien auf Scratch wurden vielleicht bereinigt.</translation>
    </message>
    <message>
        <source>Correct the path, or the job&apos;s working folder.</source>
        <translation>Korrigieren Sie den Pfad oder den Arbeitsordner des Jobs.</translation>
    </message>
    <message>
        <source>The job may not use a file or folder</source>
        <translation>Der Job darf eine Datei oder einen Ordner nicht verwenden</translation>
    </message>
    <message>
        <source>It belongs to someone else, or a program is not marked executable.</source>
        <translation>Das Objekt gehört jemand anderem, oder ein Programm ist nicht als ausführbar markiert.</translation>
    </message>
    <message>
        <source>Check it with ls -l. Programs need chmod +x.</source>
        <translation>Prüfen Sie das mit ls -l. Programme brauchen chmod +x.</translation>
    </message>
    <message>
        <source>The script names a file or folder that does not exist</source>
        <translation>Eine Datei oder ein Ordner aus dem Skript existiert nicht</translation>
    </message>
    <message>
        <source>Relative paths start from the folder in which the job was submitted.</source>
        <translation>Relative Pfade beginnen in dem Ordner, in dem der Job abgeschickt wurde.</translation>
    </message>
    <message>
        <source>The shell cannot run a line of the script</source>
        <translation>Die Shell kann eine Zeile des Skripts nicht ausführen</translation>
    </message>
    <message>
        <source>It has a syntax error, or uses a variable that is not set.</source>
        <translation>Sie enthält einen Syntaxfehler oder nutzt eine nicht gesetzte Variable.</translation>
    </message>
    <message>
        <source>Open the script in the editor, which marks such mistakes.</source>
        <translation>Öffnen Sie das Skript im Editor, der solche Fehler markiert.</translation>
    </message>
    <message>
        <source>The project that pays for the job.</source>
        <translation>Das Projekt, das für den Job zahlt.</translation>
    </message>
    <message>
        <source>How often usage is sampled, in seconds.</source>
        <translation>Wie oft die Nutzung gemessen wird, in Sekunden.</translation>
    </message>
    <message>
        <source>Runs the script once for each index, which it reads from $SLURM_ARRAY_TASK_ID. %N limits how many run at once.</source>
        <translation>Führt das Skript einmal pro Index aus, den es aus $SLURM_ARRAY_TASK_ID liest. %N begrenzt, wie viele gleichzeitig laufen.</translation>
    </message>
    <message>
        <source>Features that the node running the script itself must have.</source>
        <translation>Merkmale, die der Knoten haben muss, der das Skript selbst ausführt.</translation>
    </message>
    <message>
        <source>A burst buffer request.</source>
        <translation>Eine Burst-Buffer-Anforderung.</translation>
    </message>
    <message>
        <source>A file that holds a burst buffer request.</source>
        <translation>Eine Datei mit einer Burst-Buffer-Anforderung.</translation>
    </message>
    <message>
        <source>The job waits until this time at least.</source>
        <translation>Der Job wartet mindestens bis zu diesem Zeitpunkt.</translation>
    </message>
    <message>
        <source>The folder in which the script runs. Relative log paths start there too.</source>
        <translation>Der Ordner, in dem das Skript läuft. Auch relative Log-Pfade beginnen dort.</translation>
    </message>
    <message>
        <source>Another name for --clusters.</source>
        <translation>Ein anderer Name für --clusters.</translation>
    </message>
    <message>
        <source>Features that a federated cluster must have.</source>
        <translation>Merkmale, die ein Cluster im Verbund haben muss.</translation>
    </message>
    <message>
        <source>Sends the job to whichever of these clusters can start it first.</source>
        <translation>Schickt den Job an denjenigen dieser Cluster, der ihn zuerst starten kann.</translation>
    </message>
    <message>
        <source>A note that is kept with the job.</source>
        <translation>Eine Notiz, die mit dem Job gespeichert wird.</translation>
    </message>
    <message>
        <source>Keeps all segments within one block.</source>
        <translation>Hält alle Segmente in einem Block.</translation>
    </message>
    <message>
        <source>Features that the nodes must have. Join them with &amp; for “and”, | for “or”.</source>
        <translation>Merkmale, die die Knoten haben müssen. Verknüpfen Sie sie mit &amp; für „und“, | für „oder“.</translation>
    </message>
    <message>
        <source>Runs the job in an OCI bundle, where the site has set that up. It is not for Apptainer images.</source>
        <translation>Führt den Job in einem OCI-Bundle aus, sofern der Standort das eingerichtet hat. Nicht für Apptainer-Images.</translation>
    </message>
    <message>
        <source>A name for the OCI container.</source>
        <translation>Ein Name für den OCI-Container.</translation>
    </message>
    <message>
        <source>The SELinux context of the job.</source>
        <translation>Der SELinux-Kontext des Jobs.</translation>
    </message>
    <message>
        <source>Takes only nodes that follow one another.</source>
        <translation>Nimmt nur aufeinanderfolgende Knoten.</translation>
    </message>
    <message>
        <source>Cores on each node that are left to the system.</source>
        <translation>Kerne pro Knoten, die dem System überlassen bleiben.</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many cores in a socket.</source>
        <translation>Nimmt nur Knoten mit mindestens so vielen Kernen pro Sockel.</translation>
    </message>
    <message>
        <source>The CPU clock or governor for job steps.</source>
        <translation>CPU-Takt oder Governor für Jobschritte.</translation>
    </message>
    <message>
        <source>CPU cores for each GPU.</source>
        <translation>CPU-Kerne pro GPU.</translation>
    </message>
    <message>
        <source>CPU cores for each task. Use it for threads and data loaders.</source>
        <translation>CPU-Kerne pro Task. Für Threads und Data Loader.</translation>
    </message>
    <message>
        <source>Drops the job if it cannot finish by this time.</source>
        <translation>Verwirft den Job, wenn er bis dahin nicht fertig werden kann.</translation>
    </message>
    <message>
        <source>How long to wait for nodes that need no reboot.</source>
        <translation>Wie lange auf Knoten gewartet wird, die keinen Neustart brauchen.</translation>
    </message>
    <message>
        <source>Waits for other jobs: afterok for success, afternotok for failure, afterany for either, singleton for your jobs of the same name.</source>
        <translation>Wartet auf andere Jobs: afterok auf Erfolg, afternotok auf Fehlschlag, afterany auf eines von beiden, singleton auf Ihre gleichnamigen Jobs.</translation>
    </message>
    <message>
        <source>How tasks are spread over nodes, sockets and cores.</source>
        <translation>Wie Tasks auf Knoten, Sockel und Kerne verteilt werden.</translation>
    </message>
    <message>
        <source>The file for standard error. Without it, errors go to the output file.</source>
        <translation>Die Datei für die Standardfehlerausgabe. Ohne sie landen Fehler in der Ausgabedatei.</translation>
    </message>
    <message>
        <source>Nodes that the job must not use.</source>
        <translation>Knoten, die der Job nicht nutzen darf.</translation>
    </message>
    <message>
        <source>Keeps other jobs off the job&apos;s nodes. You usually pay for the whole nodes.</source>
        <translation>Hält andere Jobs von den Knoten des Jobs fern. Meist zahlen Sie für die ganzen Knoten.</translation>
    </message>
    <message>
        <source>Which of your variables the job inherits: ALL, NONE, or a list that may set values.</source>
        <translation>Welche Ihrer Variablen der Job erbt: ALL, NONE oder eine Liste, die auch Werte setzen kann.</translation>
    </message>
    <message>
        <source>A file of variables for the job.</source>
        <translation>Eine Datei mit Variablen für den Job.</translation>
    </message>
    <message>
        <source>Makes a job for nodes outside Slurm&apos;s control.</source>
        <translation>Erstellt einen Job für Knoten, die Slurm nicht verwaltet.</translation>
    </message>
    <message>
        <source>Free text, or constraints on the nodes&apos; extra data where the site uses that.</source>
        <translation>Freier Text oder Bedingungen an die Zusatzdaten der Knoten, sofern der Standort das nutzt.</translation>
    </message>
    <message>
        <source>Takes only nodes with at least these sockets:cores:threads.</source>
        <translation>Nimmt nur Knoten mit mindestens diesen Sockeln:Kernen:Threads.</translation>
    </message>
    <message>
        <source>Gives the job a fresh login environment.</source>
        <translation>Gibt dem Job eine frische Login-Umgebung.</translation>
    </message>
    <message>
        <source>Submits as this group. For root only.</source>
        <translation>Schickt als diese Gruppe ab. Nur für root.</translation>
    </message>
    <message>
        <source>Which GPUs each task sees.</source>
        <translation>Welche GPUs jeder Task sieht.</translation>
    </message>
    <message>
        <source>The GPU clock for job steps.</source>
        <translation>Der GPU-Takt für Jobschritte.</translation>
    </message>
    <message>
        <source>GPUs for the whole job, as N or TYPE:N.</source>
        <translation>GPUs für den ganzen Job, als N oder TYPE:N.</translation>
    </message>
    <message>
        <source>GPUs on each node, as N or TYPE:N.</source>
        <translation>GPUs pro Knoten, als N oder TYPE:N.</translation>
    </message>
    <message>
        <source>GPUs for each socket. It needs --sockets-per-node.</source>
        <translation>GPUs pro Sockel. Braucht --sockets-per-node.</translation>
    </message>
    <message>
        <source>GPUs for each task. It needs a task count.</source>
        <translation>GPUs pro Task. Braucht eine Task-Anzahl.</translation>
    </message>
    <message>
        <source>Resources on each node, most often GPUs: gpu:N or gpu:TYPE:N.</source>
        <translation>Ressourcen pro Knoten, meist GPUs: gpu:N oder gpu:TYPE:N.</translation>
    </message>
    <message>
        <source>Whether the job&apos;s CPUs must be those nearest its GPUs.</source>
        <translation>Ob der Job die CPUs nutzen muss, die seinen GPUs am nächsten sind.</translation>
    </message>
    <message>
        <source>Prints sbatch&apos;s help.</source>
        <translation>Gibt die Hilfe von sbatch aus.</translation>
    </message>
    <message>
        <source>Says how the program uses cores and hardware threads.</source>
        <translation>Gibt an, wie das Programm Kerne und Hardware-Threads nutzt.</translation>
    </message>
    <message>
        <source>Queues the job, but holds it until you release it.</source>
        <translation>Reiht den Job ein, hält ihn aber an, bis Sie ihn freigeben.</translation>
    </message>
    <message>
        <source>Ignores #PBS and #BSUB lines.</source>
        <translation>Ignoriert #PBS- und #BSUB-Zeilen.</translation>
    </message>
    <message>
        <source>The file for the script&apos;s standard input.</source>
        <translation>Die Datei für die Standardeingabe des Skripts.</translation>
    </message>
    <message>
        <source>The name shown in the queue, and %x in log paths.</source>
        <translation>Der Name in der Warteschlange und %x in Log-Pfaden.</translation>
    </message>
    <message>
        <source>Whether to cancel the job when its dependency can no longer be met.</source>
        <translation>Ob der Job abgebrochen wird, wenn seine Abhängigkeit nicht mehr erfüllbar ist.</translation>
    </message>
    <message>
        <source>Software licences that the job needs.</source>
        <translation>Softwarelizenzen, die der Job braucht.</translation>
    </message>
    <message>
        <source>When to send mail.</source>
        <translation>Wann E-Mails gesendet werden.</translation>
    </message>
    <message>
        <source>Where to send mail. It also needs --mail-type.</source>
        <translation>Wohin E-Mails gesendet werden. Braucht auch --mail-type.</translation>
    </message>
    <message>
        <source>The job&apos;s security category.</source>
        <translation>Die Sicherheitskategorie des Jobs.</translation>
    </message>
    <message>
        <source>Memory on each node: a whole number with K, M, G or T. A bare number is megabytes, and 0 takes all of it.</source>
        <translation>Speicher pro Knoten: eine ganze Zahl mit K, M, G oder T. Eine bloße Zahl meint Megabyte, und 0 nimmt alles.</translation>
    </message>
    <message>
        <source>Ties tasks to memory near their cores.</source>
        <translation>Bindet Tasks an Speicher nahe ihren Kernen.</translation>
    </message>
    <message>
        <source>Memory for each CPU core.</source>
        <translation>Speicher pro CPU-Kern.</translation>
    </message>
    <message>
        <source>Memory of the node, not of the GPU, for each GPU.</source>
        <translation>Speicher des Knotens (nicht der GPU) pro GPU.</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many CPUs.</source>
        <translation>Nimmt nur Knoten mit mindestens so vielen CPUs.</translation>
    </message>
    <message>
        <source>Settings for the interconnect. They depend on the site.</source>
        <translation>Einstellungen für das Verbindungsnetz. Sie hängen vom Standort ab.</translation>
    </message>
    <message>
        <source>Lowers the job&apos;s priority by this much.</source>
        <translation>Senkt die Priorität des Jobs um diesen Wert.</translation>
    </message>
    <message>
        <source>Keeps the job running when one of its nodes fails.</source>
        <translation>Lässt den Job weiterlaufen, wenn einer seiner Knoten ausfällt.</translation>
    </message>
    <message>
        <source>Never starts the job again after a node failure or preemption.</source>
        <translation>Startet den Job nach einem Knotenausfall oder einer Verdrängung nie neu.</translation>
    </message>
    <message>
        <source>A file that lists the nodes to use.</source>
        <translation>Eine Datei mit den zu nutzenden Knoten.</translation>
    </message>
    <message>
        <source>Nodes that the job must use.</source>
        <translation>Knoten, die der Job nutzen muss.</translation>
    </message>
    <message>
        <source>How many nodes, or a range such as 2-4.</source>
        <translation>Anzahl der Knoten oder ein Bereich wie 2-4.</translation>
    </message>
    <message>
        <source>How many processes srun starts in all.</source>
        <translation>Wie viele Prozesse srun insgesamt startet.</translation>
    </message>
    <message>
        <source>The most tasks on one core.</source>
        <translation>Höchstzahl der Tasks pro Kern.</translation>
    </message>
    <message>
        <source>Tasks for each GPU.</source>
        <translation>Tasks pro GPU.</translation>
    </message>
    <message>
        <source>How many processes srun starts on each node.</source>
        <translation>Wie viele Prozesse srun pro Knoten startet.</translation>
    </message>
    <message>
        <source>The most tasks on one socket.</source>
        <translation>Höchstzahl der Tasks pro Sockel.</translation>
    </message>
    <message>
        <source>Tasks for each GPU, like --ntasks-per-gpu.</source>
        <translation>Tasks pro GPU, wie --ntasks-per-gpu.</translation>
    </message>
    <message>
        <source>Whether a whole step ends when one of its tasks runs out of memory.</source>
        <translation>Ob ein ganzer Schritt endet, wenn einem seiner Tasks der Speicher ausgeht.</translation>
    </message>
    <message>
        <source>Whether to add to an existing log or start it afresh. Use append for jobs that requeue.</source>
        <translation>Ob ein vorhandenes Log fortgesetzt oder neu begonnen wird. Verwenden Sie append für Jobs, die neu eingereiht werden.</translation>
    </message>
    <message>
        <source>The log file. %j is the job&apos;s id, %x its name and %u you; in an array, %A is the array and %a the task.</source>
        <translation>Die Log-Datei. %j ist die Job-ID, %x der Jobname und %u Ihr Benutzername; in einem Array ist %A das Array und %a der Task.</translation>
    </message>
    <message>
        <source>Allows more tasks than CPUs.</source>
        <translation>Erlaubt mehr Tasks als CPUs.</translation>
    </message>
    <message>
        <source>Lets other jobs share the job&apos;s CPUs.</source>
        <translation>Lässt andere Jobs die CPUs des Jobs mitnutzen.</translation>
    </message>
    <message>
        <source>Makes sbatch print only the job&apos;s id.</source>
        <translation>Lässt sbatch nur die Job-ID ausgeben.</translation>
    </message>
    <message>
        <source>The queue to run in. With a list, whichever can start the job first.</source>
        <translation>Die Warteschlange für den Job. Bei einer Liste die, die ihn zuerst starten kann.</translation>
    </message>
    <message>
        <source>Power management flags.</source>
        <translation>Optionen zur Energieverwaltung.</translation>
    </message>
    <message>
        <source>Features that are wanted but not needed.</source>
        <translation>Merkmale, die erwünscht, aber nicht nötig sind.</translation>
    </message>
    <message>
        <source>Sets the priority. For administrators only.</source>
        <translation>Setzt die Priorität. Nur für Administratoren.</translation>
    </message>
    <message>
        <source>Which detailed usage data to record.</source>
        <translation>Welche detaillierten Nutzungsdaten aufgezeichnet werden.</translation>
    </message>
    <message>
        <source>Which of your ulimits the job inherits.</source>
        <translation>Welche Ihrer ulimits der Job erbt.</translation>
    </message>
    <message>
        <source>The quality of service, which sets limits and priority.</source>
        <translation>Die Dienstgüte (Quality of Service), die Limits und Priorität festlegt.</translation>
    </message>
    <message>
        <source>Silences sbatch&apos;s messages.</source>
        <translation>Unterdrückt die Meldungen von sbatch.</translation>
    </message>
    <message>
        <source>Reboots the nodes first. Usually for administrators only.</source>
        <translation>Startet die Knoten vorher neu. Meist nur für Administratoren.</translation>
    </message>
    <message>
        <source>Lets the job start again after a node failure, preemption or scontrol requeue.</source>
        <translation>Lässt den Job nach Knotenausfall, Verdrängung oder scontrol requeue neu starten.</translation>
    </message>
    <message>
        <source>Runs in this reservation.</source>
        <translation>Läuft in dieser Reservierung.</translation>
    </message>
    <message>
        <source>Hierarchical resources that the job needs.</source>
        <translation>Hierarchische Ressourcen, die der Job braucht.</translation>
    </message>
    <message>
        <source>Reserves network ports for the job.</source>
        <translation>Reserviert Netzwerkports für den Job.</translation>
    </message>
    <message>
        <source>The size of the groups of nodes that are kept close together.</source>
        <translation>Die Größe der Knotengruppen, die nah beieinander bleiben.</translation>
    </message>
    <message>
        <source>Sends a signal some seconds before the time limit. With B: it goes to the script&apos;s shell, not to its steps.</source>
        <translation>Sendet einige Sekunden vor dem Zeitlimit ein Signal. Mit B: geht es an die Shell des Skripts, nicht an seine Schritte.</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this many sockets.</source>
        <translation>Nimmt nur Knoten mit mindestens so vielen Sockeln.</translation>
    </message>
    <message>
        <source>Spreads the tasks evenly over as many nodes as possible.</source>
        <translation>Verteilt die Tasks gleichmäßig auf möglichst viele Knoten.</translation>
    </message>
    <message>
        <source>Puts each segment in a block of its own.</source>
        <translation>Legt jedes Segment in einen eigenen Block.</translation>
    </message>
    <message>
        <source>Lets the job manage its own steps, which spares the controller.</source>
        <translation>Lässt den Job seine Schritte selbst verwalten, was den Controller entlastet.</translation>
    </message>
    <message>
        <source>The most network switches to span, and after @ how long to wait for that.</source>
        <translation>Höchstzahl der beteiligten Netzwerk-Switches und nach @ die Wartezeit dafür.</translation>
    </message>
    <message>
        <source>Another name for --ntasks-per-node.</source>
        <translation>Ein anderer Name für --ntasks-per-node.</translation>
    </message>
    <message>
        <source>Only estimates the start. No job is queued.</source>
        <translation>Schätzt nur den Start. Es wird kein Job eingereiht.</translation>
    </message>
    <message>
        <source>Hardware threads on each node that are left to the system.</source>
        <translation>Hardware-Threads pro Knoten, die dem System überlassen bleiben.</translation>
    </message>
    <message>
        <source>How many hardware threads of each core to use.</source>
        <translation>Wie viele Hardware-Threads pro Kern genutzt werden.</translation>
    </message>
    <message>
        <source>The time limit, as HH:MM:SS or D-HH:MM:SS. A bare number is minutes, and 3:00 is three minutes. Shorter jobs often start sooner.</source>
        <translation>Das Zeitlimit, als HH:MM:SS oder D-HH:MM:SS. Eine bloße Zahl meint Minuten, und 3:00 sind drei Minuten. Kürzere Jobs starten oft früher.</translation>
    </message>
    <message>
        <source>The shortest time limit that you accept, if it lets the job start sooner.</source>
        <translation>Das kürzeste Zeitlimit, das Sie akzeptieren, wenn der Job dadurch früher startet.</translation>
    </message>
    <message>
        <source>Takes only nodes with at least this much temporary disk space.</source>
        <translation>Nimmt nur Knoten mit mindestens so viel temporärem Speicherplatz.</translation>
    </message>
    <message>
        <source>Which resources each task sees.</source>
        <translation>Welche Ressourcen jeder Task sieht.</translation>
    </message>
    <message>
        <source>Resources for each task.</source>
        <translation>Ressourcen pro Task.</translation>
    </message>
    <message>
        <source>Submits as this user. For root only.</source>
        <translation>Schickt als dieser Benutzer ab. Nur für root.</translation>
    </message>
    <message>
        <source>Prints sbatch&apos;s options.</source>
        <translation>Gibt die Optionen von sbatch aus.</translation>
    </message>
    <message>
        <source>Prefers the low end of a range of nodes.</source>
        <translation>Bevorzugt das untere Ende eines Knotenbereichs.</translation>
    </message>
    <message>
        <source>Makes sbatch say more.</source>
        <translation>Macht sbatch ausführlicher.</translation>
    </message>
    <message>
        <source>Prints Slurm&apos;s version.</source>
        <translation>Gibt die Slurm-Version aus.</translation>
    </message>
    <message>
        <source>Makes sbatch wait until the job has ended.</source>
        <translation>Lässt sbatch warten, bis der Job beendet ist.</translation>
    </message>
    <message>
        <source>With 1, the script starts only when all its nodes are ready.</source>
        <translation>Mit 1 startet das Skript erst, wenn alle seine Knoten bereit sind.</translation>
    </message>
    <message>
        <source>A key for grouping jobs in accounting.</source>
        <translation>Ein Schlüssel zum Gruppieren von Jobs im Accounting.</translation>
    </message>
    <message>
        <source>A command to run instead of a script.</source>
        <translation>Ein Befehl, der statt eines Skripts ausgeführt wird.</translation>
    </message>
    <message>
        <source>Jobs are submitted from inside a workgroup. Software comes from VALET, not from modules.</source>
        <translation>Jobs werden aus einer Arbeitsgruppe heraus abgeschickt. Software kommt aus VALET, nicht aus Modulen.</translation>
    </message>
    <message>
        <source>Workgroup</source>
        <translation>Arbeitsgruppe</translation>
    </message>
    <message>
        <source>Name exactly one partition.</source>
        <translation>Nennen Sie genau eine Partition.</translation>
    </message>
    <message>
        <source>A separate Slurm cluster with one MI250 node, for containers only. It dates from ROCm 6.0 and may be gone.</source>
        <translation>Ein eigener Slurm-Cluster mit einem MI250-Knoten, nur für Container. Er stammt aus der Zeit von ROCm 6.0 und existiert vielleicht nicht mehr.</translation>
    </message>
    <message>
        <source>Ask for --gpus=amdgpu:N.</source>
        <translation>Fordern Sie --gpus=amdgpu:N an.</translation>
    </message>
    <message>
        <source>The AMD node takes no other GPU options.</source>
        <translation>Der AMD-Knoten akzeptiert keine anderen GPU-Optionen.</translation>
    </message>
    <message>
        <source>Ask for memory with --mem-per-cpu.</source>
        <translation>Fordern Sie Speicher mit --mem-per-cpu an.</translation>
    </message>
    <message>
        <source>Needs the VPN from outside ETH. The partition is chosen from the request. GPUs are for shareholder groups.</source>
        <translation>Von außerhalb der ETH ist das VPN nötig. Die Partition ergibt sich aus der Anforderung. GPUs sind für Shareholder-Gruppen.</translation>
    </message>
    <message>
        <source>Each login asks for an RSA SecurID passcode. Jobs get, and are billed for, whole nodes.</source>
        <translation>Jede Anmeldung verlangt einen RSA-SecurID-Passcode. Jobs erhalten ganze Knoten, die auch so abgerechnet werden.</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Makes no assumptions. Partitions, limits and GPU types are read from the cluster.</source>
        <translation>Setzt nichts voraus. Partitionen, Limits und GPU-Typen werden vom Cluster gelesen.</translation>
    </message>
    <message>
        <source>The &quot;amd&quot; in the host&apos;s name means its CPU. The GPUs are NVIDIA A100s and their MIG slices.</source>
        <translation>Das „amd“ im Hostnamen meint die CPU. Die GPUs sind NVIDIA A100 und deren MIG-Slices.</translation>
    </message>
    <message>
        <source>standard-g bills whole nodes. dev-g is for debugging only.</source>
        <translation>standard-g rechnet ganze Knoten ab. dev-g ist nur zum Debuggen.</translation>
    </message>
    <message>
        <source>Accounts look like project_465000001.</source>
        <translation>Accounts haben die Form project_465000001.</translation>
    </message>
    <message>
        <source>GPU jobs ask only for nodes and GPUs, and are charged to the project&apos;s -gpu account.</source>
        <translation>GPU-Jobs fordern nur Knoten und GPUs an und werden über den -gpu-Account des Projekts abgerechnet.</translation>
    </message>
    <message>
        <source>For CSIRO members, over the VPN. get_project_codes lists your accounts.</source>
        <translation>Für CSIRO-Angehörige, über das VPN. get_project_codes listet Ihre Accounts auf.</translation>
    </message>
    <message>
        <source>Accounts look like OD-123456.</source>
        <translation>Accounts haben die Form OD-123456.</translation>
    </message>
    <message>
        <source>One GPU</source>
        <translation>Eine GPU</translation>
    </message>
    <message>
        <source>Runs one command on one GPU.</source>
        <translation>Führt einen Befehl auf einer GPU aus.</translation>
    </message>
    <message>
        <source>PyTorch on several nodes</source>
        <translation>PyTorch auf mehreren Knoten</translation>
    </message>
    <message>
        <source>Starts torchrun on each node, with one process for each GPU.</source>
        <translation>Startet torchrun auf jedem Knoten, mit einem Prozess pro GPU.</translation>
    </message>
    <message>
        <source>TensorFlow in a container</source>
        <translation>TensorFlow im Container</translation>
    </message>
    <message>
        <source>Runs Python in an image, with the GPUs passed through.</source>
        <translation>Führt Python in einem Image aus und reicht die GPUs durch.</translation>
    </message>
    <message>
        <source>Parameter sweep</source>
        <translation>Parameterstudie</translation>
    </message>
    <message>
        <source>An array with one task, and one log, for each setting.</source>
        <translation>Ein Array mit einem Task und einem Log pro Einstellung.</translation>
    </message>
    <message>
        <source>Checkpoint and requeue</source>
        <translation>Checkpoint und neu einreihen</translation>
    </message>
    <message>
        <source>Saves its state before the time limit, and queues itself again.</source>
        <translation>Speichert seinen Zustand vor dem Zeitlimit und reiht sich neu ein.</translation>
    </message>
    <message>
        <source>Compile and run HIP</source>
        <translation>HIP kompilieren und ausführen</translation>
    </message>
    <message>
        <source>Builds a small kernel with hipcc for the node&apos;s GPU, and runs it.</source>
        <translation>Baut mit hipcc einen kleinen Kernel für die GPU des Knotens und führt ihn aus.</translation>
    </message>
    <message>
        <source>It was not finished when the last one ended.</source>
        <translation>Er war nicht fertig, als die letzte endete.</translation>
    </message>
    <message>
        <source>Give it more stretches in the Projects pane, or with outrigger-cli rerun. It then goes on in the same folder.</source>
        <translation>Geben Sie ihm im Bereich Projekte oder mit outrigger-cli rerun weitere Etappen. Er geht dann im selben Ordner weiter.</translation>
    </message>
    <message>
        <source>A stretch made no progress</source>
        <translation>Eine Etappe brachte keinen Fortschritt</translation>
    </message>
    <message>
        <source>It got no further than the one before, so the run was stopped to save your allocation.</source>
        <translation>Sie kam nicht weiter als die vorige, daher wurde der Lauf gestoppt, um Ihr Kontingent zu schonen.</translation>
    </message>
    <message>
        <source>Check that the program saves a checkpoint when it gets the signal, and loads it when it starts.</source>
        <translation>Prüfen Sie, ob das Programm beim Signal einen Checkpoint speichert und ihn beim Start lädt.</translation>
    </message>
    <message>
        <source>The guard found a faulty GPU</source>
        <translation>Die Vorprüfung hat eine defekte GPU gefunden</translation>
    </message>
    <message>
        <source>The job could not be moved, so it was ended before your script could compute wrong numbers.</source>
        <translation>Der Job konnte nicht verlegt werden und wurde beendet, bevor Ihr Skript falsche Zahlen berechnen konnte.</translation>
    </message>
    <message>
        <source>Submit it again, on another node.</source>
        <translation>Reichen Sie ihn auf einem anderen Knoten erneut ein.</translation>
    </message>
    <message>
        <source>The job or its step was given none, or a container hides them.</source>
        <translation>Der Job oder sein Schritt hat keine erhalten, oder ein Container verbirgt sie.</translation>
    </message>
    <message>
        <source>Ask for a GPU, also on the srun line where the site needs that, and give a container its GPU flag.</source>
        <translation>Fordern Sie eine GPU an, wo nötig auch in der srun-Zeile, und geben Sie einem Container seine GPU-Option.</translation>
    </message>
    <message>
        <source>The variables that choose the GPUs contradict each other</source>
        <translation>Die Variablen zur Wahl der GPUs widersprechen einander</translation>
    </message>
    <message>
        <source>Slurm sets ROCR_VISIBLE_DEVICES or CUDA_VISIBLE_DEVICES. A second such variable counts only within what the first leaves.</source>
        <translation>Slurm setzt ROCR_VISIBLE_DEVICES oder CUDA_VISIBLE_DEVICES. Eine zweite solche Variable zählt nur innerhalb dessen, was die erste übrig lässt.</translation>
    </message>
    <message>
        <source>Keep only the one that the message asks for, and unset the others in the script.</source>
        <translation>Behalten Sie nur die, die die Meldung verlangt, und entfernen Sie die anderen im Skript mit unset.</translation>
    </message>
    <message>
        <source>This GPU is too old for a feature that the program uses</source>
        <translation>Diese GPU ist zu alt für eine Funktion, die das Programm nutzt</translation>
    </message>
    <message>
        <source>Ask for a newer GPU, or turn the feature off, for example with fp16 in place of bf16.</source>
        <translation>Fordern Sie eine neuere GPU an, oder schalten Sie die Funktion ab, etwa mit fp16 statt bf16.</translation>
    </message>
    <message>
        <source>Make the problem smaller, spread it over more GPUs, or ask for GPUs with more memory.</source>
        <translation>Verkleinern Sie das Problem, verteilen Sie es auf mehr GPUs, oder fordern Sie GPUs mit mehr Speicher an.</translation>
    </message>
    <message>
        <source>The simulation blew up</source>
        <translation>Die Simulation ist instabil geworden</translation>
    </message>
    <message>
        <source>Forces grew without bound, usually from a bad starting structure or too long a time step.</source>
        <translation>Kräfte sind unbegrenzt gewachsen, meist wegen einer schlechten Startstruktur oder eines zu langen Zeitschritts.</translation>
    </message>
    <message>
        <source>Minimise and equilibrate the system further, or shorten the time step.</source>
        <translation>Minimieren und äquilibrieren Sie das System weiter, oder verkürzen Sie den Zeitschritt.</translation>
    </message>
    <message>
        <source>Lightning&apos;s devices or nodes differ from the job&apos;s tasks</source>
        <translation>Lightnings Geräte oder Knoten passen nicht zu den Tasks des Jobs</translation>
    </message>
    <message>
        <source>Under Slurm, Lightning needs one task for each GPU.</source>
        <translation>Unter Slurm braucht Lightning einen Task je GPU.</translation>
    </message>
    <message>
        <source>Set --ntasks-per-node to devices and --nodes to num_nodes, and start the program with srun.</source>
        <translation>Setzen Sie --ntasks-per-node auf devices und --nodes auf num_nodes, und starten Sie das Programm mit srun.</translation>
    </message>
    <message>
        <source>Ray killed a worker because the node ran out of memory</source>
        <translation>Ray hat einen Worker beendet, weil dem Knoten der Speicher ausging</translation>
    </message>
    <message>
        <source>This is main memory, not that of a GPU.</source>
        <translation>Das ist der Hauptspeicher, nicht der einer GPU.</translation>
    </message>
    <message>
        <source>Ask for more memory, or run fewer workers.</source>
        <translation>Fordern Sie mehr Speicher an, oder starten Sie weniger Worker.</translation>
    </message>
    <message>
        <source>A GPU extension could not be compiled when the job started</source>
        <translation>Eine GPU-Erweiterung ließ sich beim Start des Jobs nicht kompilieren</translation>
    </message>
    <message>
        <source>It is built on first use, and needs ninja, a compiler and the CUDA or ROCm toolkit that fits PyTorch.</source>
        <translation>Sie wird bei der ersten Nutzung gebaut und braucht ninja, einen Compiler und das zu PyTorch passende CUDA- oder ROCm-Toolkit.</translation>
    </message>
    <message>
        <source>Load their modules in the script. The compiler&apos;s own message is further up.</source>
        <translation>Laden Sie deren Module im Skript. Die Meldung des Compilers steht weiter oben.</translation>
    </message>
    <message>
        <source>Processes collided in a shared cache of compiled kernels</source>
        <translation>Prozesse sind in einem gemeinsamen Cache kompilierter Kernel kollidiert</translation>
    </message>
    <message>
        <source>On a network file system, one process can read an entry that another is still writing.</source>
        <translation>Auf einem Netzdateisystem kann ein Prozess einen Eintrag lesen, den ein anderer noch schreibt.</translation>
    </message>
    <message>
        <source>Keep the caches of Triton and PyTorch on each node&apos;s own disk.</source>
        <translation>Legen Sie die Caches von Triton und PyTorch auf die eigene Platte jedes Knotens.</translation>
    </message>
    <message>
        <source>A checkpoint or data file is damaged</source>
        <translation>Ein Checkpoint oder eine Datendatei ist beschädigt</translation>
    </message>
    <message>
        <source>The network library libfabric failed</source>
        <translation>Die Netzwerkbibliothek libfabric ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>If no rank failed first, the network could not be opened or lost a message. On Slingshot, only a step that srun starts gets access, and on one node it needs --network=single_node_vni.</source>
        <translation>Ist kein Rang zuvor ausgefallen, ließ sich das Netz nicht öffnen oder hat eine Nachricht verloren. Bei Slingshot erhält nur ein von srun gestarteter Schritt Zugang, auf einem einzelnen Knoten mit --network=single_node_vni.</translation>
    </message>
    <message>
        <source>Try other nodes, and start the program with srun. If it happens again, send the log to the site.</source>
        <translation>Versuchen Sie andere Knoten, und starten Sie das Programm mit srun. Passiert es wieder, schicken Sie das Log an das Rechenzentrum.</translation>
    </message>
    <message>
        <source>The network library UCX failed</source>
        <translation>Die Netzwerkbibliothek UCX ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>If no rank failed first, a network card is down, or UCX_NET_DEVICES or UCX_TLS names what the node lacks.</source>
        <translation>Ist kein Rang zuvor ausgefallen, ist eine Netzwerkkarte gestört, oder UCX_NET_DEVICES oder UCX_TLS nennt etwas, das dem Knoten fehlt.</translation>
    </message>
    <message>
        <source>MPI could not use a buffer in GPU memory</source>
        <translation>MPI konnte einen Puffer im GPU-Speicher nicht nutzen</translation>
    </message>
    <message>
        <source>Either this MPI is not GPU-aware in this run, or the tasks cannot see each other&apos;s GPUs.</source>
        <translation>Entweder ist dieses MPI in diesem Lauf nicht GPU-fähig, oder die Tasks sehen die GPUs der anderen nicht.</translation>
    </message>
    <message>
        <source>With Cray MPICH, export MPICH_GPU_SUPPORT_ENABLED=1 and link its GTL library. Also try --gpu-bind=none.</source>
        <translation>Setzen Sie bei Cray MPICH MPICH_GPU_SUPPORT_ENABLED=1 und linken Sie die GTL-Bibliothek. Versuchen Sie auch --gpu-bind=none.</translation>
    </message>
    <message>
        <source>The launcher could not start its processes on the other nodes</source>
        <translation>Der Starter konnte seine Prozesse auf den anderen Knoten nicht starten</translation>
    </message>
    <message>
        <source>It tries to reach them by itself, often with ssh, which many clusters forbid.</source>
        <translation>Er versucht, sie selbst zu erreichen, oft mit ssh, was viele Cluster verbieten.</translation>
    </message>
    <message>
        <source>Start the program with srun, and use the site&apos;s own MPI module.</source>
        <translation>Starten Sie das Programm mit srun, und nutzen Sie das MPI-Modul des Rechenzentrums.</translation>
    </message>
    <message>
        <source>A call of MPI failed</source>
        <translation>Ein MPI-Aufruf ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Either another rank had died, the network failed, or the call had wrong arguments.</source>
        <translation>Entweder war ein anderer Rang ausgefallen, das Netz hat versagt, oder der Aufruf hatte falsche Argumente.</translation>
    </message>
    <message>
        <source>The last line of its error stack says which. Check that the program runs with the MPI that it was built with.</source>
        <translation>Die letzte Zeile des Fehlerstapels sagt, was davon. Prüfen Sie, ob das Programm mit dem MPI läuft, mit dem es gebaut wurde.</translation>
    </message>
    <message>
        <source>submitit caught a signal before the time limit, and takes that for preemption.</source>
        <translation>submitit hat vor dem Zeitlimit ein Signal erhalten und wertet das als Verdrängung.</translation>
    </message>
    <message>
        <source>Give the task a checkpoint method, so that it goes on where it stopped when it is requeued.</source>
        <translation>Geben Sie dem Task eine checkpoint-Methode, damit er nach dem erneuten Einreihen dort weitermacht, wo er stand.</translation>
    </message>
    <message>
        <source>submitit stops a task shortly before the limit.</source>
        <translation>submitit stoppt einen Task kurz vor dem Limit.</translation>
    </message>
    <message>
        <source>Raise timeout_min, or give the task a checkpoint method.</source>
        <translation>Erhöhen Sie timeout_min, oder geben Sie dem Task eine checkpoint-Methode.</translation>
    </message>
    <message>
        <source>The job was cancelled</source>
        <translation>Der Job wurde abgebrochen</translation>
    </message>
    <message>
        <source>Slurm gives no reason, so a person or a script asked for it. It was not the time limit.</source>
        <translation>Slurm nennt keinen Grund, also hat eine Person oder ein Skript darum gebeten. Es war nicht das Zeitlimit.</translation>
    </message>
    <message>
        <source>If it was not you, sacct shows who. Ask the site why.</source>
        <translation>Waren Sie es nicht, zeigt sacct, wer es war. Fragen Sie das Rechenzentrum nach dem Grund.</translation>
    </message>
    <message>
        <source>The node could not make a control group for the job</source>
        <translation>Der Knoten konnte keine Control Group für den Job anlegen</translation>
    </message>
    <message>
        <source>Its kernel has run out of them. No disk is full.</source>
        <translation>Seinem Kernel sind sie ausgegangen. Keine Platte ist voll.</translation>
    </message>
    <message>
        <source>Run the job on another node, and report this one.</source>
        <translation>Lassen Sie den Job auf einem anderen Knoten laufen, und melden Sie diesen.</translation>
    </message>
    <message>
        <source>The job&apos;s node could not reach Slurm&apos;s controller</source>
        <translation>Der Knoten des Jobs konnte Slurms Controller nicht erreichen</translation>
    </message>
    <message>
        <source>This is a fault of the cluster, not of the job.</source>
        <translation>Das ist ein Fehler des Clusters, nicht des Jobs.</translation>
    </message>
    <message>
        <source>Submit the job again later, and tell the site if it happens again.</source>
        <translation>Reichen Sie den Job später erneut ein, und melden Sie es dem Rechenzentrum, wenn es wieder passiert.</translation>
    </message>
    <message>
        <source>The compiler was killed, most likely for lack of memory</source>
        <translation>Der Compiler wurde beendet, wahrscheinlich aus Speichermangel</translation>
    </message>
    <message>
        <source>Each compiler that runs at the same time can need several gigabytes.</source>
        <translation>Jeder gleichzeitig laufende Compiler kann mehrere Gigabyte brauchen.</translation>
    </message>
    <message>
        <source>Build with fewer jobs, as with make -j2 or MAX_JOBS=2, or ask for more memory.</source>
        <translation>Bauen Sie mit weniger Jobs, etwa mit make -j2 oder MAX_JOBS=2, oder fordern Sie mehr Speicher an.</translation>
    </message>
    <message>
        <source>The container did not start</source>
        <translation>Der Container ist nicht gestartet</translation>
    </message>
    <message>
        <source>The lines beside this one have the runtime&apos;s own reason.</source>
        <translation>Die Zeilen daneben nennen den Grund der Laufzeitumgebung.</translation>
    </message>
    <message>
        <source>Check the image and the folders to mount. If it fails on some nodes only, avoid and report them.</source>
        <translation>Prüfen Sie das Image und die einzubindenden Ordner. Scheitert es nur auf manchen Knoten, meiden und melden Sie diese.</translation>
    </message>
    <message>
        <source>The module system failed</source>
        <translation>Das Modulsystem ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>The modules were not loaded, so their commands and libraries are missing later.</source>
        <translation>Die Module wurden nicht geladen, daher fehlen später ihre Befehle und Bibliotheken.</translation>
    </message>
    <message>
        <source>Try the same module commands in an interactive job. If the module system itself is missing on the node, tell the site.</source>
        <translation>Versuchen Sie dieselben module-Befehle in einem interaktiven Job. Fehlt das Modulsystem selbst auf dem Knoten, melden Sie es dem Rechenzentrum.</translation>
    </message>
    <message>
        <source>The package {package|that the program loads} is not installed</source>
        <translation>Das Paket {package|, das das Programm lädt,} ist nicht installiert</translation>
    </message>
    <message>
        <source>This R or Julia does not have it in its library or project.</source>
        <translation>Dieses R oder Julia hat es nicht in seiner Bibliothek oder seinem Projekt.</translation>
    </message>
    <message>
        <source>Install it on the login node, with the same modules loaded as in the job.</source>
        <translation>Installieren Sie es auf dem Login-Knoten, mit denselben Modulen wie im Job.</translation>
    </message>
    <message>
        <source>The node&apos;s shared memory is full</source>
        <translation>Der gemeinsame Speicher des Knotens ist voll</translation>
    </message>
    <message>
        <source>/dev/shm lives in main memory. No disk is full.</source>
        <translation>/dev/shm liegt im Hauptspeicher. Keine Platte ist voll.</translation>
    </message>
    <message>
        <source>Use fewer workers or smaller batches, or ask for more memory.</source>
        <translation>Nutzen Sie weniger Worker oder kleinere Batches, oder fordern Sie mehr Speicher an.</translation>
    </message>
    <message>
        <source>An assertion failed: {message|the program found itself in a state that it rules out}</source>
        <translation>Eine Zusicherung ist fehlgeschlagen: {message|das Programm war in einem Zustand, den es ausschließt}</translation>
    </message>
    <message>
        <source>The program checks this itself, and stopped because it was not so.</source>
        <translation>Das Programm prüft das selbst und hat angehalten, weil es nicht zutraf.</translation>
    </message>
    <message>
        <source>Look at that place in the program, and at the input that it was working on.</source>
        <translation>Sehen Sie sich diese Stelle im Programm an und die Eingabe, die es gerade verarbeitete.</translation>
    </message>
    <message>
        <source>The program did not catch {message|an exception}</source>
        <translation>Das Programm hat {message|eine Ausnahme} nicht abgefangen</translation>
    </message>
    <message>
        <source>A C++ program aborts when nothing handles an exception.</source>
        <translation>Ein C++-Programm bricht ab, wenn nichts eine Ausnahme behandelt.</translation>
    </message>
    <message>
        <source>To see where it was thrown, build with -g and run it under gdb -batch -ex run -ex bt.</source>
        <translation>Um zu sehen, wo sie geworfen wurde, bauen Sie mit -g und starten Sie es unter gdb -batch -ex run -ex bt.</translation>
    </message>
    <message>
        <source>The Fortran program stopped: {message|it met an error}</source>
        <translation>Das Fortran-Programm hat angehalten: {message|ein Fehler ist aufgetreten}</translation>
    </message>
    <message>
        <source>Most such errors come from a file that is missing or shorter than expected, or from an index out of bounds.</source>
        <translation>Die meisten solchen Fehler kommen von einer fehlenden oder zu kurzen Datei oder von einem Index außerhalb der Grenzen.</translation>
    </message>
    <message>
        <source>The program stopped with a fatal error</source>
        <translation>Das Programm hat mit einem schweren Fehler angehalten</translation>
    </message>
    <message>
        <source>It gives its own reason: {message|see the lines that follow}</source>
        <translation>Es nennt selbst den Grund: {message|siehe die folgenden Zeilen}</translation>
    </message>
    <message>
        <source>Such errors mostly come from the input, or from a build that lacks a feature. Look the message up in the program&apos;s manual.</source>
        <translation>Solche Fehler kommen meist von der Eingabe oder von einem Build, dem eine Funktion fehlt. Schlagen Sie die Meldung im Handbuch des Programms nach.</translation>
    </message>
    <message>
        <source>A process that the program started has failed</source>
        <translation>Ein vom Programm gestarteter Prozess ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>This exception only passes the failure on.</source>
        <translation>Diese Ausnahme gibt den Fehler nur weiter.</translation>
    </message>
    <message>
        <source>Look further up, or in that process&apos;s own log, for what it printed.</source>
        <translation>Sehen Sie weiter oben oder im eigenen Log dieses Prozesses nach, was er ausgegeben hat.</translation>
    </message>
    <message>
        <source>The program was ended by a signal: {signal|it aborted}</source>
        <translation>Das Programm wurde durch ein Signal beendet: {signal|es brach ab}</translation>
    </message>
    <message>
        <source>It printed no reason. A bus error often means a full /dev/shm, or a file that changed while it was in use.</source>
        <translation>Es hat keinen Grund ausgegeben. Ein Bus-Fehler bedeutet oft ein volles /dev/shm oder eine Datei, die sich während der Nutzung geändert hat.</translation>
    </message>
    <message>
        <source>To see where it happens, set PYTHONFAULTHANDLER=1, or build with -g and run it under gdb.</source>
        <translation>Um zu sehen, wo es passiert, setzen Sie PYTHONFAULTHANDLER=1, oder bauen Sie mit -g und starten Sie es unter gdb.</translation>
    </message>
    <message>
        <source>srun, with a task for each GPU</source>
        <translation>srun, mit einem Task je GPU</translation>
    </message>
    <message>
        <source>mpirun, with a rank for each GPU</source>
        <translation>mpirun, mit einem Rang je GPU</translation>
    </message>
    <message>
        <source>torchrun</source>
        <translation>torchrun</translation>
    </message>
    <message>
        <source>Accelerate</source>
        <translation>Accelerate</translation>
    </message>
    <message>
        <source>DeepSpeed</source>
        <translation>DeepSpeed</translation>
    </message>
    <message>
        <source>A step of the job was cancelled</source>
        <translation>Ein Schritt des Jobs wurde abgebrochen</translation>
    </message>
    <message>
        <source>The port that the processes use to connect was already in use</source>
        <translation>Der Port, über den sich die Prozesse verbinden, war schon belegt</translation>
    </message>
    <message>
        <source>The run has used all its stretches</source>
        <translation>Der Lauf hat alle seine Etappen gehabt</translation>
    </message>
    <message>
        <source>A node failed while the job was running</source>
        <translation>Ein Knoten ist während des Jobs ausgefallen</translation>
    </message>
    <message>
        <source>It is busy or down. The job may have been submitted anyway.</source>
        <translation>Er ist ausgelastet oder ausgefallen. Ein Job kann trotzdem angenommen worden sein.</translation>
    </message>
    <message>
        <source>Turn mixed precision (AMP) off or use bf16, and try a lower learning rate. If it happens on some GPUs only, check the node.</source>
        <translation>Schalten Sie Mixed Precision (AMP) aus oder nutzen Sie bf16, und versuchen Sie eine kleinere Lernrate. Tritt es nur auf manchen GPUs auf, prüfen Sie den Knoten.</translation>
    </message>
    <message>
        <source>The extension&apos;s setup.py refuses to build without CUDA</source>
        <translation>Die setup.py der Erweiterung baut nicht ohne CUDA</translation>
    </message>
    <message>
        <source>It looks for a GPU and for NVIDIA&apos;s toolkit. On AMD GPUs PyTorch would translate the CUDA code to HIP, if the check let it.</source>
        <translation>Sie sucht eine GPU und NVIDIAs Toolkit. Auf AMD-GPUs würde PyTorch den CUDA-Code in HIP übersetzen, wenn die Prüfung es zuließe.</translation>
    </message>
    <message>
        <source>Build it in a job with a GPU and the CUDA or ROCm module. On AMD GPUs, let torch.version.hip count as CUDA in setup.py.</source>
        <translation>Bauen Sie sie in einem Job mit GPU und dem CUDA- oder ROCm-Modul. Lassen Sie auf AMD-GPUs in setup.py torch.version.hip als CUDA gelten.</translation>
    </message>
    <message>
        <source>Pick one of your accounts, under More options. Some sites have a separate one for GPUs.</source>
        <translation>Wählen Sie unter „Weitere Optionen“ eines Ihrer Konten. Manche Standorte haben ein eigenes für GPUs.</translation>
    </message>
    <message>
        <source>Pick one of your QOS, under More options.</source>
        <translation>Wählen Sie unter „Weitere Optionen“ eine Ihrer QOS.</translation>
    </message>
</context>
<context>
    <name>outrigger::Tr</name>
    <message>
        <source>Job %1 is left as it is: it would have too few nodes.</source>
        <translation>Job %1 bleibt unverändert: Er hätte zu wenige Knoten.</translation>
    </message>
    <message>
        <source>--days needs a whole number from 0 to %1.</source>
        <translation>--days braucht eine ganze Zahl von 0 bis %1.</translation>
    </message>
    <message>
        <source>Jobs that are already waiting can still start there; --update-waiting changes them too.</source>
        <translation>Bereits wartende Jobs können dort noch starten; --update-waiting ändert auch sie.</translation>
    </message>
    <message>
        <source>Keep your jobs off these nodes.</source>
        <translation>Ihre Jobs von diesen Knoten fernhalten.</translation>
    </message>
    <message>
        <source>Why they are added.</source>
        <translation>Warum sie hinzugefügt werden.</translation>
    </message>
    <message>
        <source>For how long: by default %1, and 0 until removed.</source>
        <translation>Wie lange: standardmäßig %1, bei 0 bis zum Entfernen.</translation>
    </message>
    <message>
        <source>Print only the nodes that the cluster still knows, as sbatch demands.</source>
        <translation>Nur Knoten ausgeben, die der Cluster noch kennt, wie sbatch es verlangt.</translation>
    </message>
    <message>
        <source>Also keep your waiting jobs off the avoided nodes.</source>
        <translation>Auch Ihre wartenden Jobs von den gemiedenen Knoten fernhalten.</translation>
    </message>
    <message>
        <source>Show or change the nodes that your jobs stay off.</source>
        <translation>Die Knoten anzeigen oder ändern, die Ihre Jobs meiden.</translation>
    </message>
    <message>
        <source>--%1 needs a whole number from %2 to %3.</source>
        <translation>--%1 braucht eine ganze Zahl von %2 bis %3.</translation>
    </message>
    <message>
        <source>Name the nodes with --nodes, --partition or --idle.</source>
        <translation>Nennen Sie die Knoten mit --nodes, --partition oder --idle.</translation>
    </message>
    <message>
        <source>It has not been checked.</source>
        <translation>Er wurde nicht geprüft.</translation>
    </message>
    <message>
        <source>%1 of %2 done, %3 in the queue. %4</source>
        <translation>%1 von %2 fertig, %3 in der Warteschlange. %4</translation>
    </message>
    <message>
        <source>The jobs go on. Collect their results with --resume.</source>
        <translation>Die Jobs laufen weiter. Holen Sie die Ergebnisse mit --resume ab.</translation>
    </message>
    <message>
        <source>No node with GPUs fits that choice.</source>
        <translation>Kein Knoten mit GPUs passt zu dieser Auswahl.</translation>
    </message>
    <message>
        <source>See outrigger-cli nodes.</source>
        <translation>Siehe outrigger-cli nodes.</translation>
    </message>
    <message>
        <source>That is more than %1 GPU-hours. Go ahead?</source>
        <translation>Das sind mehr als %1 GPU-Stunden. Fortfahren?</translation>
    </message>
    <message>
        <source>Nothing was submitted.</source>
        <translation>Es wurde nichts abgeschickt.</translation>
    </message>
    <message>
        <source>Add --yes to accept the cost.</source>
        <translation>Fügen Sie --yes hinzu, um die Kosten zu akzeptieren.</translation>
    </message>
    <message>
        <source>The nodes to check, such as nid[001-004,007].</source>
        <translation>Die zu prüfenden Knoten, etwa nid[001-004,007].</translation>
    </message>
    <message>
        <source>The partition to submit to. Without --nodes, all its GPU nodes.</source>
        <translation>Die Partition für die Jobs. Ohne --nodes alle ihre GPU-Knoten.</translation>
    </message>
    <message>
        <source>Only the nodes that are idle.</source>
        <translation>Nur die ungenutzten Knoten.</translation>
    </message>
    <message>
        <source>Do not ask, even above %1 GPU-hours at worst.</source>
        <translation>Nicht nachfragen, auch wenn es mehr als %1 GPU-Stunden werden können.</translation>
    </message>
    <message>
        <source>Show the cost and the commands, and submit nothing.</source>
        <translation>Kosten und Befehle anzeigen, nichts abschicken.</translation>
    </message>
    <message>
        <source>Check only your environment on each node, which is cheap.</source>
        <translation>Auf jedem Knoten nur Ihre Umgebung prüfen, was wenig kostet.</translation>
    </message>
    <message>
        <source>Repeat the GPU checks for this long.</source>
        <translation>Die GPU-Prüfungen so lange wiederholen.</translation>
    </message>
    <message>
        <source>Ask for at most this many of each node&apos;s GPUs.</source>
        <translation>Höchstens so viele GPUs pro Knoten anfordern.</translation>
    </message>
    <message>
        <source>Ask only for the GPUs that are free now.</source>
        <translation>Nur die jetzt freien GPUs anfordern.</translation>
    </message>
    <message>
        <source>Also check the site&apos;s PyTorch, or else that of python3.</source>
        <translation>Auch das PyTorch des Standorts prüfen, sonst das von python3.</translation>
    </message>
    <message>
        <source>Also check the PyTorch that this shell command runs.</source>
        <translation>Auch das PyTorch prüfen, das dieser Shell-Befehl ausführt.</translation>
    </message>
    <message>
        <source>Run this first in each job, such as “module load rocm”.</source>
        <translation>Dies in jedem Job zuerst ausführen, etwa „module load rocm“.</translation>
    </message>
    <message>
        <source>Compile and run the probe behind this command, such as a container&apos;s.</source>
        <translation>Das Prüfprogramm über diesen Befehl kompilieren und ausführen, etwa den eines Containers.</translation>
    </message>
    <message>
        <source>The account to charge.</source>
        <translation>Der zu belastende Account.</translation>
    </message>
    <message>
        <source>The QOS to use.</source>
        <translation>Die zu verwendende QOS.</translation>
    </message>
    <message>
        <source>How many jobs may be in the queue at a time; by default 4.</source>
        <translation>Wie viele Jobs gleichzeitig in der Warteschlange sein dürfen; standardmäßig 4.</translation>
    </message>
    <message>
        <source>How long each job may wait for its node; by default 60.</source>
        <translation>Wie lange jeder Job auf seinen Knoten warten darf; standardmäßig 60.</translation>
    </message>
    <message>
        <source>Repeat the data of an earlier run.</source>
        <translation>Die Daten eines früheren Laufs wiederholen.</translation>
    </message>
    <message>
        <source>Send the first jobs, and leave the rest to --resume or the window.</source>
        <translation>Die ersten Jobs abschicken, den Rest --resume oder dem Fenster überlassen.</translation>
    </message>
    <message>
        <source>Print each result as a report for the cluster&apos;s support.</source>
        <translation>Jedes Ergebnis als Bericht für den Support des Clusters ausgeben.</translation>
    </message>
    <message>
        <source>Look for faults on nodes and their GPUs.</source>
        <translation>Auf Knoten und ihren GPUs nach Fehlern suchen.</translation>
    </message>
    <message>
        <source>No saved cluster is named %1.</source>
        <translation>Kein gespeicherter Cluster heißt %1.</translation>
    </message>
    <message>
        <source>NAME</source>
        <translation>NAME</translation>
    </message>
    <message>
        <source>HOST</source>
        <translation>HOST</translation>
    </message>
    <message>
        <source>SITE</source>
        <translation>STANDORT</translation>
    </message>
    <message>
        <source>List the saved clusters, or add or remove one.</source>
        <translation>Gespeicherte Cluster auflisten, hinzufügen oder entfernen.</translation>
    </message>
    <message>
        <source>Save a cluster with this ssh alias or host.</source>
        <translation>Einen Cluster mit diesem ssh-Alias oder Host speichern.</translation>
    </message>
    <message>
        <source>Its name; by default the host.</source>
        <translation>Sein Name; standardmäßig der Host.</translation>
    </message>
    <message>
        <source>A command to run after each login.</source>
        <translation>Ein Befehl, der nach jeder Anmeldung ausgeführt wird.</translation>
    </message>
    <message>
        <source>Its site profile.</source>
        <translation>Sein Standortprofil.</translation>
    </message>
    <message>
        <source>A value that the profile asks for.</source>
        <translation>Ein Wert, den das Profil verlangt.</translation>
    </message>
    <message>
        <source>Forget a cluster and its remembered jobs.</source>
        <translation>Einen Cluster und seine gemerkten Jobs vergessen.</translation>
    </message>
    <message>
        <source>Print the result as JSON.</source>
        <translation>Das Ergebnis als JSON ausgeben.</translation>
    </message>
    <message>
        <source>Show the help, also for one command.</source>
        <translation>Die Hilfe anzeigen, auch zu einem Befehl.</translation>
    </message>
    <message>
        <source>Show the version.</source>
        <translation>Die Version anzeigen.</translation>
    </message>
    <message>
        <source>Options:</source>
        <translation>Optionen:</translation>
    </message>
    <message>
        <source>Usage: outrigger-cli [OPTIONS] COMMAND [ARGS]

CLUSTER is a saved cluster&apos;s name, or any host or alias that ssh knows.

Commands:</source>
        <translation>Aufruf: outrigger-cli [OPTIONS] COMMAND [ARGS]

CLUSTER ist der Name eines gespeicherten Clusters oder ein Host oder Alias, den ssh kennt.

Befehle:</translation>
    </message>
    <message>
        <source>Exit status: 0 done, 1 found a problem, 2 wrong usage, 3 could not be done.</source>
        <translation>Exit-Status: 0 erledigt, 1 Problem gefunden, 2 falscher Aufruf, 3 nicht ausführbar.</translation>
    </message>
    <message>
        <source>Usage: outrigger-cli %1 %2</source>
        <translation>Aufruf: outrigger-cli %1 %2</translation>
    </message>
    <message>
        <source>No command was given.</source>
        <translation>Es wurde kein Befehl angegeben.</translation>
    </message>
    <message>
        <source>There is no command “%1”.</source>
        <translation>Es gibt keinen Befehl „%1“.</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Warnung: %1</translation>
    </message>
    <message>
        <source>Fix: %1</source>
        <translation>Abhilfe: %1</translation>
    </message>
    <message>
        <source>Led to: %1 (line %2)</source>
        <translation>Folge: %1 (Zeile %2)</translation>
    </message>
    <message>
        <source>Led to: %1</source>
        <translation>Folge: %1</translation>
    </message>
    <message>
        <source>Job %1 is an array. This is its task %2.</source>
        <translation>Job %1 ist ein Array. Dies ist sein Task %2.</translation>
    </message>
    <message>
        <source>“%1” is not the id of one job or task.</source>
        <translation>„%1“ ist nicht die ID eines einzelnen Jobs oder Tasks.</translation>
    </message>
    <message>
        <source>Say why a job failed, from a local log or on the cluster.</source>
        <translation>Erklären, warum ein Job fehlschlug, anhand eines lokalen Logs oder auf dem Cluster.</translation>
    </message>
    <message>
        <source>No problem found.</source>
        <translation>Kein Problem gefunden.</translation>
    </message>
    <message>
        <source>Also examine this venv or conda environment.</source>
        <translation>Auch diese venv- oder conda-Umgebung untersuchen.</translation>
    </message>
    <message>
        <source>Load this module first. It can be given several times.</source>
        <translation>Zuerst dieses Modul laden. Mehrfach angebbar.</translation>
    </message>
    <message>
        <source>Examine Python inside this image.</source>
        <translation>Python in diesem Image untersuchen.</translation>
    </message>
    <message>
        <source>Look for problems in your account and a Python environment.</source>
        <translation>In Ihrem Konto und einer Python-Umgebung nach Problemen suchen.</translation>
    </message>
    <message>
        <source>Nothing was copied, since other files have these names:</source>
        <translation>Es wurde nichts kopiert, da andere Dateien diese Namen haben:</translation>
    </message>
    <message>
        <source>Give --replace or --skip-existing.</source>
        <translation>Geben Sie --replace oder --skip-existing an.</translation>
    </message>
    <message>
        <source>The same command goes on from where this one stopped.</source>
        <translation>Derselbe Befehl macht dort weiter, wo dieser aufgehört hat.</translation>
    </message>
    <message>
        <source>Left out %1</source>
        <translation>Ausgelassen: %1</translation>
    </message>
    <message>
        <source>Give --replace or --skip-existing, not both.</source>
        <translation>Geben Sie --replace oder --skip-existing an, nicht beides.</translation>
    </message>
    <message>
        <source>A path is empty.</source>
        <translation>Ein Pfad ist leer.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Replace files that exist and differ.</source>
        <translation>Vorhandene, abweichende Dateien ersetzen.</translation>
    </message>
    <message>
        <source>Leave files that exist as they are.</source>
        <translation>Vorhandene Dateien unverändert lassen.</translation>
    </message>
    <message>
        <source>Download files and folders.</source>
        <translation>Dateien und Ordner herunterladen.</translation>
    </message>
    <message>
        <source>Upload files and folders.</source>
        <translation>Dateien und Ordner hochladen.</translation>
    </message>
    <message>
        <source>The connection dropped. Reconnecting…</source>
        <translation>Die Verbindung ist abgerissen. Verbinde neu…</translation>
    </message>
    <message>
        <source>127.0.0.1:%1 leads to port %2 of %3.</source>
        <translation>127.0.0.1:%1 führt zu Port %2 von %3.</translation>
    </message>
    <message>
        <source>You have no waiting or running job %1.</source>
        <translation>Sie haben keinen wartenden oder laufenden Job %1.</translation>
    </message>
    <message>
        <source>Check the id and the cluster.</source>
        <translation>Prüfen Sie die ID und den Cluster.</translation>
    </message>
    <message>
        <source>“%1” is not HOST:PORT or JOB:PORT.</source>
        <translation>„%1“ ist weder HOST:PORT noch JOB:PORT.</translation>
    </message>
    <message>
        <source>--local-port takes a number from 1 to 65535.</source>
        <translation>--local-port erwartet eine Zahl von 1 bis 65535.</translation>
    </message>
    <message>
        <source>Job %1 has ended, so the tunnel is closed.</source>
        <translation>Job %1 ist beendet, daher wurde der Tunnel geschlossen.</translation>
    </message>
    <message>
        <source>Forward a port, print the local one, and hold the tunnel. A job&apos;s id as HOST follows that job.</source>
        <translation>Einen Port weiterleiten, den lokalen ausgeben und den Tunnel offen halten. Mit einer Job-ID als HOST folgt er diesem Job.</translation>
    </message>
    <message>
        <source>Log in to the node, for a service on its 127.0.0.1.</source>
        <translation>Am Knoten anmelden, für einen Dienst auf dessen 127.0.0.1.</translation>
    </message>
    <message>
        <source>--%1 takes a date such as 2025-03-31.</source>
        <translation>--%1 erwartet ein Datum wie 2025-03-31.</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting. These are the jobs that Outrigger has seen.</source>
        <translation>Dieser Cluster führt kein Accounting. Dies sind die Jobs, die Outrigger gesehen hat.</translation>
    </message>
    <message>
        <source>JOB</source>
        <translation>JOB</translation>
    </message>
    <message>
        <source>STATE</source>
        <translation>STATUS</translation>
    </message>
    <message>
        <source>ENDED</source>
        <translation>ENDE</translation>
    </message>
    <message>
        <source>TIME</source>
        <translation>ZEIT</translation>
    </message>
    <message>
        <source>GPU-H</source>
        <translation>GPU-H</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>MEMORY</source>
        <translation>SPEICHER</translation>
    </message>
    <message>
        <source>NODES</source>
        <translation>KNOTEN</translation>
    </message>
    <message>
        <source>CAUSE</source>
        <translation>URSACHE</translation>
    </message>
    <message>
        <source>Give either --csv or --json.</source>
        <translation>Geben Sie entweder --csv oder --json an.</translation>
    </message>
    <message>
        <source>These are the jobs that Outrigger remembers.</source>
        <translation>Dies sind die Jobs, die sich Outrigger gemerkt hat.</translation>
    </message>
    <message>
        <source>List finished jobs, with what they used.</source>
        <translation>Beendete Jobs mit ihrem Verbrauch auflisten.</translation>
    </message>
    <message>
        <source>Jobs that ended on this day or later; by default 30 days back.</source>
        <translation>Jobs, die an diesem Tag oder später endeten; standardmäßig vor 30 Tagen.</translation>
    </message>
    <message>
        <source>Jobs that ended on this day or earlier.</source>
        <translation>Jobs, die an diesem Tag oder früher endeten.</translation>
    </message>
    <message>
        <source>Jobs whose name holds this text.</source>
        <translation>Jobs, deren Name diesen Text enthält.</translation>
    </message>
    <message>
        <source>Jobs in this Slurm state. Lower-case “failed” means any failure.</source>
        <translation>Jobs in diesem Slurm-Status. Kleingeschriebenes „failed“ meint jeden Fehlschlag.</translation>
    </message>
    <message>
        <source>Jobs that ran on one of these nodes.</source>
        <translation>Jobs, die auf einem dieser Knoten liefen.</translation>
    </message>
    <message>
        <source>Print the result as CSV.</source>
        <translation>Das Ergebnis als CSV ausgeben.</translation>
    </message>
    <message>
        <source>Do not connect; list what Outrigger remembers.</source>
        <translation>Nicht verbinden; auflisten, was sich Outrigger gemerkt hat.</translation>
    </message>
    <message>
        <source>The port on this computer.</source>
        <translation>Der Port auf diesem Computer.</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>Job %1: %2</translation>
    </message>
    <message>
        <source> (starts about %1)</source>
        <translation> (Start ca. %1)</translation>
    </message>
    <message>
        <source>USER</source>
        <translation>BENUTZER</translation>
    </message>
    <message>
        <source>PARTITION</source>
        <translation>PARTITION</translation>
    </message>
    <message>
        <source>GPUS</source>
        <translation>GPUS</translation>
    </message>
    <message>
        <source>DETAILS</source>
        <translation>DETAILS</translation>
    </message>
    <message>
        <source>Let it use the avoided nodes?</source>
        <translation>Darf er die gemiedenen Knoten nutzen?</translation>
    </message>
    <message>
        <source>Could not read %1.</source>
        <translation>%1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The script must be on this computer.</source>
        <translation>Das Skript muss auf diesem Computer liegen.</translation>
    </message>
    <message>
        <source>“%1” is not a job id.</source>
        <translation>„%1“ ist keine Job-ID.</translation>
    </message>
    <message>
        <source>List the waiting and running jobs.</source>
        <translation>Wartende und laufende Jobs auflisten.</translation>
    </message>
    <message>
        <source>Everyone&apos;s jobs, not only yours.</source>
        <translation>Die Jobs aller Benutzer, nicht nur Ihre.</translation>
    </message>
    <message>
        <source>Submit a local script, and print the job&apos;s id.</source>
        <translation>Ein lokales Skript abschicken und die Job-ID ausgeben.</translation>
    </message>
    <message>
        <source>The job&apos;s folder on the cluster; by default your home.</source>
        <translation>Der Ordner des Jobs auf dem Cluster; standardmäßig Ihr Home-Ordner.</translation>
    </message>
    <message>
        <source>Let it run on avoided nodes too.</source>
        <translation>Ihn auch auf gemiedenen Knoten laufen lassen.</translation>
    </message>
    <message>
        <source>Cancel jobs, arrays or single tasks.</source>
        <translation>Jobs, Arrays oder einzelne Tasks abbrechen.</translation>
    </message>
    <message>
        <source>Fixed %1.</source>
        <translation>%1 korrigiert.</translation>
    </message>
    <message>
        <source>--fix: %1</source>
        <translation>--fix: %1</translation>
    </message>
    <message>
        <source>Perhaps: %1</source>
        <translation>Vielleicht: %1</translation>
    </message>
    <message>
        <source>Find mistakes in batch scripts. It needs no connection.</source>
        <translation>Fehler in Batch-Skripten finden. Braucht keine Verbindung.</translation>
    </message>
    <message>
        <source>Also check this site profile&apos;s rules.</source>
        <translation>Auch die Regeln dieses Standortprofils prüfen.</translation>
    </message>
    <message>
        <source>Also check against this cluster&apos;s partitions, limits and modules.</source>
        <translation>Auch anhand der Partitionen, Limits und Module dieses Clusters prüfen.</translation>
    </message>
    <message>
        <source>Job %1 is interactive, so its output goes to its terminal.</source>
        <translation>Job %1 ist interaktiv, seine Ausgabe geht also an sein Terminal.</translation>
    </message>
    <message>
        <source>Job %1 has not started yet.</source>
        <translation>Job %1 ist noch nicht gestartet.</translation>
    </message>
    <message>
        <source>Add --follow to wait for it.</source>
        <translation>Fügen Sie --follow hinzu, um auf ihn zu warten.</translation>
    </message>
    <message>
        <source>It is not known where job %1 wrote its output.</source>
        <translation>Es ist unbekannt, wohin Job %1 seine Ausgabe geschrieben hat.</translation>
    </message>
    <message>
        <source>Job %1 is no longer known.</source>
        <translation>Job %1 ist nicht mehr bekannt.</translation>
    </message>
    <message>
        <source>Print a job&apos;s output.</source>
        <translation>Die Ausgabe eines Jobs anzeigen.</translation>
    </message>
    <message>
        <source>Keep printing until the job has ended.</source>
        <translation>Weiter ausgeben, bis der Job beendet ist.</translation>
    </message>
    <message>
        <source>Print its standard error instead.</source>
        <translation>Stattdessen seine Standardfehlerausgabe anzeigen.</translation>
    </message>
    <message>
        <source>NODE</source>
        <translation>KNOTEN</translation>
    </message>
    <message>
        <source>GPUS USED</source>
        <translation>GPUS BELEGT</translation>
    </message>
    <message>
        <source>TYPE</source>
        <translation>TYP</translation>
    </message>
    <message>
        <source>PARTITIONS</source>
        <translation>PARTITIONEN</translation>
    </message>
    <message>
        <source>NOTES</source>
        <translation>HINWEISE</translation>
    </message>
    <message>
        <source>Avoided</source>
        <translation>Gemieden</translation>
    </message>
    <message>
        <source>Free: %1</source>
        <translation>Frei: %1</translation>
    </message>
    <message>
        <source>List the nodes, their GPUs and their last check.</source>
        <translation>Die Knoten mit ihren GPUs und ihrer letzten Prüfung auflisten.</translation>
    </message>
    <message>
        <source>--gpus takes a number, or 0 for none.</source>
        <translation>--gpus erwartet eine Zahl, 0 für keine.</translation>
    </message>
    <message>
        <source>--time takes a duration such as 90, 4:00:00 or 1-00:00:00.</source>
        <translation>--time erwartet eine Dauer wie 90, 4:00:00 oder 1-00:00:00.</translation>
    </message>
    <message>
        <source>--job takes the id of a job, and does not go with --new.</source>
        <translation>--job erwartet eine Job-ID und geht nicht mit --new.</translation>
    </message>
    <message>
        <source>%1 has no notebook preset “%2”.</source>
        <translation>%1 hat keine Notebook-Voreinstellung „%2“.</translation>
    </message>
    <message>
        <source>Presets are saved in the window&apos;s Notebooks pane.</source>
        <translation>Voreinstellungen werden im Fenster im Bereich „Notebooks“ gespeichert.</translation>
    </message>
    <message>
        <source>Re-attaching to job %1, as it was started. --new starts another notebook.</source>
        <translation>Verbinde wieder mit Job %1, so wie er gestartet wurde. --new startet ein weiteres Notebook.</translation>
    </message>
    <message>
        <source>Using another.</source>
        <translation>Ein anderer wird verwendet.</translation>
    </message>
    <message>
        <source>Waiting for Jupyter to answer…</source>
        <translation>Warte auf Antwort von Jupyter…</translation>
    </message>
    <message>
        <source>Jupyter is ready.</source>
        <translation>Jupyter ist bereit.</translation>
    </message>
    <message>
        <source>Job %1 has ended. %2</source>
        <translation>Job %1 ist beendet. %2</translation>
    </message>
    <message>
        <source>Jupyter did not start. %1</source>
        <translation>Jupyter ist nicht gestartet. %1</translation>
    </message>
    <message>
        <source>Job %1 goes on using your allocation after this command ends. To stop it: outrigger-cli cancel %2 %1</source>
        <translation>Job %1 verbraucht nach dem Ende dieses Befehls weiter Ihr Kontingent. Zum Beenden: outrigger-cli cancel %2 %1</translation>
    </message>
    <message>
        <source>Start Jupyter in a job or re-attach to it, print its local URL, and hold the tunnel.</source>
        <translation>Jupyter in einem Job starten oder wieder verbinden, die lokale URL ausgeben und den Tunnel offen halten.</translation>
    </message>
    <message>
        <source>Bash to run before Jupyter, such as “module load python”.</source>
        <translation>Bash-Befehle, die vor Jupyter laufen, etwa „module load python“.</translation>
    </message>
    <message>
        <source>Start from a preset saved in the window.</source>
        <translation>Von einer im Fenster gespeicherten Voreinstellung ausgehen.</translation>
    </message>
    <message>
        <source>How many GPUs; by default 1.</source>
        <translation>Anzahl der GPUs; standardmäßig 1.</translation>
    </message>
    <message>
        <source>The time limit; by default two hours.</source>
        <translation>Das Zeitlimit; standardmäßig zwei Stunden.</translation>
    </message>
    <message>
        <source>The partition.</source>
        <translation>Die Partition.</translation>
    </message>
    <message>
        <source>The account.</source>
        <translation>Der Account.</translation>
    </message>
    <message>
        <source>The folder to open; by default your home.</source>
        <translation>Der zu öffnende Ordner; standardmäßig Ihr Home-Ordner.</translation>
    </message>
    <message>
        <source>Start another, even if one is running.</source>
        <translation>Ein weiteres starten, auch wenn schon eines läuft.</translation>
    </message>
    <message>
        <source>Attach to this job, also one that was started by hand.</source>
        <translation>Mit diesem Job verbinden, auch wenn er von Hand gestartet wurde.</translation>
    </message>
    <message>
        <source>See outrigger-cli --help.</source>
        <translation>Siehe outrigger-cli --help.</translation>
    </message>
    <message>
        <source>There is no terminal to ask on. Set SSH_ASKPASS to a program that answers.</source>
        <translation>Es gibt kein Terminal für Rückfragen. Setzen Sie SSH_ASKPASS auf ein Programm, das antwortet.</translation>
    </message>
    <message>
        <source>%1 (yes/no)</source>
        <translation>%1 (yes/no)</translation>
    </message>
    <message>
        <source>Trust this key and connect (yes/no)?</source>
        <translation>Diesem Schlüssel vertrauen und verbinden (yes/no)?</translation>
    </message>
    <message>
        <source>Keeps off your avoided nodes: --exclude=%1</source>
        <translation>Lässt Ihre gemiedenen Knoten aus: --exclude=%1</translation>
    </message>
    <message>
        <source>Warning: you avoid %1, but --nodelist asks for it, and wins.</source>
        <translation>Warnung: Sie meiden %1, aber --nodelist fordert das an und hat Vorrang.</translation>
    </message>
    <message>
        <source>Left out, as the cluster has no such node: %1</source>
        <translation>Ausgelassen, da der Cluster keinen solchen Knoten hat: %1</translation>
    </message>
    <message>
        <source>The cluster has no host.</source>
        <translation>Der Cluster hat keinen Host.</translation>
    </message>
    <message>
        <source>Give an alias from your ssh config, or user@host.</source>
        <translation>Geben Sie einen Alias aus Ihrer ssh-Konfiguration oder user@host an.</translation>
    </message>
    <message>
        <source>The cluster has no name.</source>
        <translation>Der Cluster hat keinen Namen.</translation>
    </message>
    <message>
        <source>Give it a short one.</source>
        <translation>Geben Sie ihm einen kurzen.</translation>
    </message>
    <message>
        <source>There is already a cluster named %1.</source>
        <translation>Es gibt schon einen Cluster namens %1.</translation>
    </message>
    <message>
        <source>Choose another name.</source>
        <translation>Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>The login to %1 was cancelled.</source>
        <translation>Die Anmeldung bei %1 wurde abgebrochen.</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Log in to it first.</source>
        <translation>Melden Sie sich zuerst dort an.</translation>
    </message>
    <message>
        <source>The working folder %1 cannot be entered.</source>
        <translation>In den Arbeitsordner %1 kann nicht gewechselt werden.</translation>
    </message>
    <message>
        <source>%1 done</source>
        <translation>%1 fertig</translation>
    </message>
    <message>
        <source>%1 running</source>
        <translation>%1 laufend</translation>
    </message>
    <message>
        <source>%1 waiting</source>
        <translation>%1 wartend</translation>
    </message>
    <message>
        <source>%1 failed</source>
        <translation>%1 fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 cancelled</source>
        <translation>%1 abgebrochen</translation>
    </message>
    <message>
        <source>%1 unknown</source>
        <translation>%1 unbekannt</translation>
    </message>
    <message>
        <source>, </source>
        <translation>, </translation>
    </message>
    <message>
        <source>Ids look like 1234, 1234_5 or 1234+1.</source>
        <translation>IDs haben die Form 1234, 1234_5 oder 1234+1.</translation>
    </message>
    <message>
        <source>Slurm does not have this job&apos;s script.</source>
        <translation>Slurm hat das Skript dieses Jobs nicht.</translation>
    </message>
    <message>
        <source>It keeps scripts only while a job is in the queue, and shows them only to their owner.</source>
        <translation>Es bewahrt Skripte nur auf, solange ein Job in der Warteschlange ist, und zeigt sie nur ihrem Besitzer.</translation>
    </message>
    <message>
        <source>Job %1 is not in the queue, and there is no record of it.</source>
        <translation>Job %1 ist nicht in der Warteschlange, und es gibt keinen Eintrag zu ihm.</translation>
    </message>
    <message>
        <source>It is not known whether the job was submitted.</source>
        <translation>Es ist unbekannt, ob der Job abgeschickt wurde.</translation>
    </message>
    <message>
        <source>It will not be sent again. Look in the queue before you submit it yourself.</source>
        <translation>Er wird nicht erneut gesendet. Sehen Sie in der Warteschlange nach, bevor Sie ihn selbst abschicken.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist on the cluster, or is closed to you.</source>
        <translation>Der Ordner %1 existiert auf dem Cluster nicht oder ist für Sie gesperrt.</translation>
    </message>
    <message>
        <source>Create it, or choose another.</source>
        <translation>Legen Sie ihn an oder wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>The connection dropped before the job was submitted.</source>
        <translation>Die Verbindung riss ab, bevor der Job abgeschickt war.</translation>
    </message>
    <message>
        <source>Submit it again.</source>
        <translation>Schicken Sie ihn erneut ab.</translation>
    </message>
    <message>
        <source>The job was not submitted: %1 cannot be written.</source>
        <translation>Der Job wurde nicht abgeschickt: %1 ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>%1 has no file %2.</source>
        <translation>Auf %1 gibt es keine Datei %2.</translation>
    </message>
    <message>
        <source>%1 has changed on %2.</source>
        <translation>%1 wurde auf %2 geändert.</translation>
    </message>
    <message>
        <source>Cannot read %1.</source>
        <translation>%1 kann nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Cannot write %1.</source>
        <translation>%1 kann nicht geschrieben werden.</translation>
    </message>
    <message>
        <source>Cannot open the folder %1.</source>
        <translation>Der Ordner %1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Cannot create the folder from %1.</source>
        <translation>Der Ordner kann von %1 aus nicht angelegt werden.</translation>
    </message>
    <message>
        <source>Use this file in place of ~/.ssh/config.</source>
        <translation>Diese Datei statt ~/.ssh/config verwenden.</translation>
    </message>
    <message>
        <source>Keep all of Outrigger&apos;s files in this folder.</source>
        <translation>Alle Dateien von Outrigger in diesem Ordner ablegen.</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>kein Limit</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <comment>hours and minutes</comment>
        <translation>%1 h %2</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>The host list names more than %1 nodes.</source>
        <translation>Die Hostliste nennt mehr als %1 Knoten.</translation>
    </message>
    <message>
        <source>Check its ranges for a stray digit.</source>
        <translation>Prüfen Sie die Bereiche auf eine überzählige Ziffer.</translation>
    </message>
    <message>
        <source>“%1” is not a node name or range.</source>
        <translation>„%1“ ist kein Knotenname oder -bereich.</translation>
    </message>
    <message>
        <source>Write lists like nid[001-004,007],gpu12.</source>
        <translation>Schreiben Sie Listen wie nid[001-004,007],gpu12.</translation>
    </message>
    <message>
        <source>Could not start %1 on this computer.</source>
        <translation>%1 konnte auf diesem Computer nicht gestartet werden.</translation>
    </message>
    <message>
        <source>Install it, or add its folder to PATH.</source>
        <translation>Installieren Sie es oder nehmen Sie seinen Ordner in PATH auf.</translation>
    </message>
    <message>
        <source>%1 crashed.</source>
        <translation>%1 ist abgestürzt.</translation>
    </message>
    <message>
        <source>%1 did not finish in time.</source>
        <translation>%1 wurde nicht rechtzeitig fertig.</translation>
    </message>
    <message>
        <source>A %1 quote is not closed.</source>
        <translation>Ein Anführungszeichen (%1) ist nicht geschlossen.</translation>
    </message>
    <message>
        <source>Close it, or put a backslash before it.</source>
        <translation>Schließen Sie es oder setzen Sie einen Backslash davor.</translation>
    </message>
    <message>
        <source>%1 has been written since this job ended.</source>
        <translation>In %1 wurde seit dem Ende dieses Jobs geschrieben.</translation>
    </message>
    <message>
        <source>Put %j in the log&apos;s name to give each job its own.</source>
        <translation>Mit %j im Namen des Logs bekommt jeder Job ein eigenes.</translation>
    </message>
    <message>
        <source>Read the end of the log.</source>
        <translation>Lesen Sie das Ende des Logs.</translation>
    </message>
    <message>
        <source>It was interrupted (SIGINT).</source>
        <translation>Er wurde unterbrochen (SIGINT).</translation>
    </message>
    <message>
        <source>It used an instruction that this CPU lacks (SIGILL).</source>
        <translation>Er nutzte einen Befehl, den diese CPU nicht hat (SIGILL).</translation>
    </message>
    <message>
        <source>It aborted itself, as after a failed assertion (SIGABRT).</source>
        <translation>Er hat sich selbst abgebrochen, etwa nach einer fehlgeschlagenen Assertion (SIGABRT).</translation>
    </message>
    <message>
        <source>It had a bus error, often from a full /dev/shm or a file changed under it (SIGBUS).</source>
        <translation>Er hatte einen Busfehler, oft durch volles /dev/shm oder eine zwischenzeitlich geänderte Datei (SIGBUS).</translation>
    </message>
    <message>
        <source>It had an arithmetic error, such as dividing by zero (SIGFPE).</source>
        <translation>Er hatte einen Rechenfehler, etwa eine Division durch null (SIGFPE).</translation>
    </message>
    <message>
        <source>It was killed, often for using too much memory (SIGKILL).</source>
        <translation>Er wurde zwangsbeendet, oft wegen zu hohen Speicherverbrauchs (SIGKILL).</translation>
    </message>
    <message>
        <source>It did not handle a user signal, such as the one that --signal sends (SIGUSR).</source>
        <translation>Er hat ein Benutzersignal nicht behandelt, etwa das von --signal (SIGUSR).</translation>
    </message>
    <message>
        <source>It used an invalid address (SIGSEGV).</source>
        <translation>Er hat eine ungültige Adresse verwendet (SIGSEGV).</translation>
    </message>
    <message>
        <source>It wrote to a pipe that had been closed (SIGPIPE).</source>
        <translation>Er schrieb in eine geschlossene Pipe (SIGPIPE).</translation>
    </message>
    <message>
        <source>It was told to stop (SIGTERM).</source>
        <translation>Er wurde zum Beenden aufgefordert (SIGTERM).</translation>
    </message>
    <message>
        <source>It went over a limit on CPU time (SIGXCPU).</source>
        <translation>Er hat ein Limit für die CPU-Zeit überschritten (SIGXCPU).</translation>
    </message>
    <message>
        <source>It went over a limit on file size (SIGXFSZ).</source>
        <translation>Er hat ein Limit für die Dateigröße überschritten (SIGXFSZ).</translation>
    </message>
    <message>
        <source>Slurm reports this when it cannot start a job, often because the log&apos;s folder is missing or cannot be written.</source>
        <translation>Slurm meldet das, wenn es einen Job nicht starten kann, oft weil der Ordner des Logs fehlt oder nicht beschreibbar ist.</translation>
    </message>
    <message>
        <source>That is a program&apos;s general way to report an error.</source>
        <translation>So meldet ein Programm ganz allgemein einen Fehler.</translation>
    </message>
    <message>
        <source>That often means wrong arguments, or a mistake in the shell script.</source>
        <translation>Das bedeutet oft falsche Argumente oder einen Fehler im Shell-Skript.</translation>
    </message>
    <message>
        <source>That is how the timeout command reports that its time ran out.</source>
        <translation>So meldet der Befehl timeout, dass seine Zeit abgelaufen ist.</translation>
    </message>
    <message>
        <source>That means a command was found but could not be run.</source>
        <translation>Das bedeutet, dass ein Befehl gefunden wurde, aber nicht ausführbar war.</translation>
    </message>
    <message>
        <source>That means a command or library was not found.</source>
        <translation>Das bedeutet, dass ein Befehl oder eine Bibliothek nicht gefunden wurde.</translation>
    </message>
    <message>
        <source>The job could not finish before its --deadline</source>
        <translation>Der Job konnte nicht vor seiner --deadline fertig werden</translation>
    </message>
    <message>
        <source>The job was ended by signal %1</source>
        <translation>Der Job wurde durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>The job ended with exit code %1</source>
        <translation>Der Job endete mit Exit-Code %1</translation>
    </message>
    <message>
        <source>The job failed</source>
        <translation>Der Job ist fehlgeschlagen</translation>
    </message>
    <message>
        <source>Job %1 has not ended, and this does not cancel it.</source>
        <translation>Job %1 ist nicht beendet und wird hierdurch nicht abgebrochen.</translation>
    </message>
    <message>
        <source>This asks for %1: what the job used, and a quarter more.</source>
        <translation>Dies fordert %1 an: den Verbrauch des Jobs plus ein Viertel.</translation>
    </message>
    <message>
        <source>This has no automatic fix.</source>
        <translation>Hierfür gibt es keine automatische Korrektur.</translation>
    </message>
    <message>
        <source>The script already has the usual fix.</source>
        <translation>Das Skript enthält die übliche Korrektur schon.</translation>
    </message>
    <message>
        <source>The usual fix is shell code, and this is not a shell script.</source>
        <translation>Die übliche Korrektur ist Shell-Code, und dies ist kein Shell-Skript.</translation>
    </message>
    <message>
        <source>The job already has all GPUs of a node, and with them all its memory.</source>
        <translation>Der Job hat schon alle GPUs eines Knotens und damit dessen ganzen Speicher.</translation>
    </message>
    <message>
        <source>At %1, each GPU comes with %2 of memory, and more memory means more GPUs. This asks for %3 on each node in place of %4, and is charged accordingly.</source>
        <translation>Bei %1 gehören zu jeder GPU %2 Speicher, mehr Speicher heißt also mehr GPUs. Dies fordert pro Knoten %3 statt %4 an und wird entsprechend abgerechnet.</translation>
    </message>
    <message>
        <source>The job&apos;s time limit is not known.</source>
        <translation>Das Zeitlimit des Jobs ist unbekannt.</translation>
    </message>
    <message>
        <source>The job already had all the time that its partition allows, %1.</source>
        <translation>Der Job hatte schon die längste Zeit, die seine Partition erlaubt: %1.</translation>
    </message>
    <message>
        <source>The job used up its %1. This asks for %2, the most that its partition allows.</source>
        <translation>Der Job hat seine Zeit von %1 aufgebraucht. Dies fordert %2 an, das Maximum seiner Partition.</translation>
    </message>
    <message>
        <source>The job used up its %1. This asks for %2.</source>
        <translation>Der Job hat seine Zeit von %1 aufgebraucht. Dies fordert %2 an.</translation>
    </message>
    <message>
        <source>The limit is not the partition&apos;s, so it belongs to the QOS or the account.</source>
        <translation>Das Limit ist nicht das der Partition, gehört also zur QOS oder zum Account.</translation>
    </message>
    <message>
        <source>This asks for %1, the most that the partition allows.</source>
        <translation>Dies fordert %1 an, das Maximum der Partition.</translation>
    </message>
    <message>
        <source>The job already had all the memory of its nodes.</source>
        <translation>Der Job hatte schon den ganzen Speicher seiner Knoten.</translation>
    </message>
    <message>
        <source>How much memory the job had is not known.</source>
        <translation>Es ist unbekannt, wie viel Speicher der Job hatte.</translation>
    </message>
    <message>
        <source>The job already had all the memory of the partition&apos;s largest node.</source>
        <translation>Der Job hatte schon den ganzen Speicher des größten Knotens der Partition.</translation>
    </message>
    <message>
        <source>The job had %1 on each node, and was last seen using %2. This asks for %3.</source>
        <translation>Der Job hatte %1 pro Knoten und nutzte bei der letzten Messung %2. Dies fordert %3 an.</translation>
    </message>
    <message>
        <source>The job had %1 on each node. This asks for %2.</source>
        <translation>Der Job hatte %1 pro Knoten. Dies fordert %2 an.</translation>
    </message>
    <message>
        <source>This leaves it to Slurm to say which GPUs the job sees.</source>
        <translation>Damit bestimmt Slurm, welche GPUs der Job sieht.</translation>
    </message>
    <message>
        <source>The job did ask for a GPU, and nothing in its script seems to hide it.</source>
        <translation>Der Job hat eine GPU angefordert, und nichts in seinem Skript scheint sie zu verbergen.</translation>
    </message>
    <message>
        <source>The job asked for no GPU. This asks for one.</source>
        <translation>Der Job hat keine GPU angefordert. Dies fordert eine an.</translation>
    </message>
    <message>
        <source>The log does not say which of the job&apos;s nodes is at fault.</source>
        <translation>Das Log sagt nicht, an welchem Knoten des Jobs es liegt.</translation>
    </message>
    <message>
        <source>This keeps the job off %1.</source>
        <translation>Dies hält den Job von %1 fern.</translation>
    </message>
    <message>
        <source>Slurm will put the job back in the queue when it is preempted. It then starts from the top, so it should resume from a checkpoint.</source>
        <translation>Slurm reiht den Job neu ein, wenn er verdrängt wird. Er beginnt dann von vorn und sollte daher bei einem Checkpoint fortfahren.</translation>
    </message>
    <message>
        <source>This corrects the mistakes that the editor finds in the script.</source>
        <translation>Dies korrigiert die Fehler, die der Editor im Skript findet.</translation>
    </message>
    <message>
        <source>must hold texts of one line and at least 4 characters</source>
        <translation>muss einzeilige Texte mit mindestens 4 Zeichen enthalten</translation>
    </message>
    <message>
        <source>is missing</source>
        <translation>fehlt</translation>
    </message>
    <message>
        <source>must be %1. A higher one needs a newer Outrigger</source>
        <translation>muss %1 sein. Ein höherer Wert braucht ein neueres Outrigger</translation>
    </message>
    <message>
        <source>is used twice</source>
        <translation>wird doppelt verwendet</translation>
    </message>
    <message>
        <source>has more than 16 KiB of fragments</source>
        <translation>hat mehr als 16 KiB an Fragmenten</translation>
    </message>
    <message>
        <source>The rules in %1 are not used: %2.</source>
        <translation>Die Regeln in %1 werden nicht verwendet: %2.</translation>
    </message>
    <message>
        <source>Correct the file, or move it away.</source>
        <translation>Korrigieren oder verschieben Sie die Datei.</translation>
    </message>
    <message>
        <source>the file is larger than 1 MiB</source>
        <translation>die Datei ist größer als 1 MiB</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON in UTF-8 (%2)</source>
        <translation>Zeile %1 ist kein gültiges JSON in UTF-8 (%2)</translation>
    </message>
    <message>
        <source>it must start with {</source>
        <translation>sie muss mit { beginnen</translation>
    </message>
    <message>
        <source>The log %1 does not exist.</source>
        <translation>Das Log %1 existiert nicht.</translation>
    </message>
    <message>
        <source>Check the path. The file may have been moved or purged.</source>
        <translation>Prüfen Sie den Pfad. Die Datei wurde vielleicht verschoben oder bereinigt.</translation>
    </message>
    <message>
        <source>The log %1 is not a file that you can read.</source>
        <translation>Das Log %1 ist keine Datei, die Sie lesen können.</translation>
    </message>
    <message>
        <source>Check its path and permissions.</source>
        <translation>Prüfen Sie Pfad und Rechte.</translation>
    </message>
    <message>
        <source>Could not scan the log %1.</source>
        <translation>Das Log %1 konnte nicht durchsucht werden.</translation>
    </message>
    <message>
        <source>Try again.</source>
        <translation>Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is a %2 file, not a plain log.</source>
        <translation>%1 ist eine %2-Datei, kein einfaches Log.</translation>
    </message>
    <message>
        <source>Unpack it, or save it as UTF-8.</source>
        <translation>Entpacken Sie sie oder speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>This gives MIOpen a cache folder of the job&apos;s own. Its kernels are then compiled anew in each job.</source>
        <translation>Dies gibt MIOpen einen eigenen Cache-Ordner für den Job. Die Kernel werden dann in jedem Job neu kompiliert.</translation>
    </message>
    <message>
        <source>This takes the port from the job&apos;s id, so that jobs on one node differ.</source>
        <translation>Dies leitet den Port aus der Job-ID ab, damit Jobs auf einem Knoten verschiedene haben.</translation>
    </message>
    <message>
        <source>The script already loads the module %1.</source>
        <translation>Das Skript lädt das Modul %1 schon.</translation>
    </message>
    <message>
        <source>This loads the module %1, which should provide %2.</source>
        <translation>Dies lädt das Modul %1, das %2 bereitstellen sollte.</translation>
    </message>
    <message>
        <source>No module of this cluster seems to provide %1.</source>
        <translation>Kein Modul dieses Clusters scheint %1 bereitzustellen.</translation>
    </message>
    <message>
        <source>This cluster has no module with a name like %1.</source>
        <translation>Dieser Cluster hat kein Modul mit einem Namen wie %1.</translation>
    </message>
    <message>
        <source>The script does not load %1 itself. The cluster has %2.</source>
        <translation>Das Skript lädt %1 nicht selbst. Der Cluster hat %2.</translation>
    </message>
    <message>
        <source>This loads %1, the nearest that the cluster has to %2.</source>
        <translation>Dies lädt %1, das auf dem Cluster %2 am nächsten kommt.</translation>
    </message>
    <message>
        <source>The script is not for bash.</source>
        <translation>Das Skript ist nicht für bash.</translation>
    </message>
    <message>
        <source>This runs the script in a login shell, which defines the module command.</source>
        <translation>Dies führt das Skript in einer Login-Shell aus, die den Befehl module definiert.</translation>
    </message>
    <message>
        <source>This sets conda up in the job&apos;s shell before the environment is activated.</source>
        <translation>Dies richtet conda in der Shell des Jobs ein, bevor die Umgebung aktiviert wird.</translation>
    </message>
    <message>
        <source>The script does not run conda activate itself.</source>
        <translation>Das Skript führt conda activate nicht selbst aus.</translation>
    </message>
    <message>
        <source>This keeps the packages in ~/.local out of the job&apos;s Python.</source>
        <translation>Dies hält die Pakete in ~/.local vom Python des Jobs fern.</translation>
    </message>
    <message>
        <source>The script has no container command with that flag.</source>
        <translation>Das Skript hat keinen Container-Befehl mit dieser Option.</translation>
    </message>
    <message>
        <source>This starts the container with %1.</source>
        <translation>Dies startet den Container mit %1.</translation>
    </message>
    <message>
        <source>The cluster&apos;s site profile does not say where scratch is.</source>
        <translation>Das Standortprofil des Clusters sagt nicht, wo Scratch liegt.</translation>
    </message>
    <message>
        <source>The added lines are taken out of %1.</source>
        <translation>Die hinzugefügten Zeilen werden aus %1 entfernt.</translation>
    </message>
    <message>
        <source>The record of this change in %1 could not be updated.</source>
        <translation>Der Eintrag zu dieser Änderung in %1 konnte nicht aktualisiert werden.</translation>
    </message>
    <message>
        <source>pip&apos;s cache</source>
        <translation>pip-Cache</translation>
    </message>
    <message>
        <source>uv&apos;s cache</source>
        <translation>uv-Cache</translation>
    </message>
    <message>
        <source>conda&apos;s cache</source>
        <translation>conda-Cache</translation>
    </message>
    <message>
        <source>Hugging Face&apos;s model cache</source>
        <translation>Modell-Cache von Hugging Face</translation>
    </message>
    <message>
        <source>Hugging Face&apos;s dataset cache</source>
        <translation>Datensatz-Cache von Hugging Face</translation>
    </message>
    <message>
        <source>Apptainer&apos;s cache</source>
        <translation>Apptainer-Cache</translation>
    </message>
    <message>
        <source>Singularity&apos;s cache</source>
        <translation>Singularity-Cache</translation>
    </message>
    <message>
        <source>MIOpen&apos;s cache</source>
        <translation>MIOpen-Cache</translation>
    </message>
    <message>
        <source>~/.local/bin is not on your PATH, so its programs are not found.</source>
        <translation>~/.local/bin ist nicht in Ihrem PATH, die Programme darin werden also nicht gefunden.</translation>
    </message>
    <message>
        <source>%1: command not found</source>
        <translation>%1: command not found</translation>
    </message>
    <message>
        <source>Add it at the end of the PATH, in %1.</source>
        <translation>Hängen Sie es in %1 an den PATH an.</translation>
    </message>
    <message>
        <source>Add ~/.local/bin to the PATH</source>
        <translation>~/.local/bin in den PATH aufnehmen</translation>
    </message>
    <message>
        <source>The Jupyter kernel “%1” cannot start.</source>
        <translation>Der Jupyter-Kernel „%1“ kann nicht starten.</translation>
    </message>
    <message>
        <source>%1 does not exist.</source>
        <translation>%1 existiert nicht.</translation>
    </message>
    <message>
        <source>Remove it. If its environment has moved, register that one anew.</source>
        <translation>Entfernen Sie ihn. Wurde seine Umgebung verschoben, registrieren Sie diese neu.</translation>
    </message>
    <message>
        <source>Remove the kernel “%1”</source>
        <translation>Kernel „%1“ entfernen</translation>
    </message>
    <message>
        <source>The kernel is put back.</source>
        <translation>Der Kernel wird wiederhergestellt.</translation>
    </message>
    <message>
        <source>This site needs you in the group %1.</source>
        <translation>An diesem Standort müssen Sie in der Gruppe %1 sein.</translation>
    </message>
    <message>
        <source>Your groups: %1</source>
        <translation>Ihre Gruppen: %1</translation>
    </message>
    <message>
        <source>Run the site&apos;s command for it, then log in again. Only the site can undo that.</source>
        <translation>Führen Sie den Befehl des Standorts dafür aus und melden Sie sich neu an. Nur der Standort kann das rückgängig machen.</translation>
    </message>
    <message>
        <source>Join the group %1</source>
        <translation>Der Gruppe %1 beitreten</translation>
    </message>
    <message>
        <source>This site needs %1 set.</source>
        <translation>An diesem Standort muss %1 gesetzt sein.</translation>
    </message>
    <message>
        <source>A login shell does not export it.</source>
        <translation>Eine Login-Shell exportiert die Variable nicht.</translation>
    </message>
    <message>
        <source>Set it in %1.</source>
        <translation>Setzen Sie sie in %1.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>%1 setzen</translation>
    </message>
    <message>
        <source>Name a folder for the environment.</source>
        <translation>Nennen Sie einen Ordner für die Umgebung.</translation>
    </message>
    <message>
        <source>Python&apos;s own scripts break on a folder with quotes, $, : or \ in its path.</source>
        <translation>Pythons eigene Skripte scheitern an Ordnern mit Anführungszeichen, $, : oder \ im Pfad.</translation>
    </message>
    <message>
        <source>Choose a plainer one.</source>
        <translation>Wählen Sie einen einfacheren.</translation>
    </message>
    <message>
        <source>Make the environment %1</source>
        <translation>Umgebung %1 erstellen</translation>
    </message>
    <message>
        <source>Give the kernel a name.</source>
        <translation>Geben Sie dem Kernel einen Namen.</translation>
    </message>
    <message>
        <source>Register the Jupyter kernel “%1”</source>
        <translation>Jupyter-Kernel „%1“ registrieren</translation>
    </message>
    <message>
        <source>This venv has no pip.</source>
        <translation>Dieses venv hat kein pip.</translation>
    </message>
    <message>
        <source>Typing pip there finds another one or none, and installs elsewhere.</source>
        <translation>Der Befehl pip findet dort ein anderes oder keines und installiert woandershin.</translation>
    </message>
    <message>
        <source>Install pip into it.</source>
        <translation>Installieren Sie pip darin.</translation>
    </message>
    <message>
        <source>Install pip into %1</source>
        <translation>pip in %1 installieren</translation>
    </message>
    <message>
        <source>Packages in ~/.local leak into this environment.</source>
        <translation>Pakete aus ~/.local gelangen in diese Umgebung.</translation>
    </message>
    <message>
        <source>Choose another module or container, or make an environment with the right build.</source>
        <translation>Wählen Sie ein anderes Modul oder einen anderen Container oder erstellen Sie eine Umgebung mit dem richtigen Build.</translation>
    </message>
    <message>
        <source>Install the newest PyTorch that is built for these GPUs.</source>
        <translation>Installieren Sie das neueste PyTorch, das für diese GPUs gebaut ist.</translation>
    </message>
    <message>
        <source>Package index</source>
        <translation>Paketindex</translation>
    </message>
    <message>
        <source>No index is known for these GPUs.</source>
        <translation>Für diese GPUs ist kein Index bekannt.</translation>
    </message>
    <message>
        <source>Take one from PyTorch&apos;s installation page.</source>
        <translation>Entnehmen Sie einen der Installationsseite von PyTorch.</translation>
    </message>
    <message>
        <source>Replace PyTorch in %1</source>
        <translation>PyTorch in %1 ersetzen</translation>
    </message>
    <message>
        <source>This cluster&apos;s GPUs are unknown, so PyTorch&apos;s build was not judged.</source>
        <translation>Die GPUs dieses Clusters sind unbekannt, daher wurde der PyTorch-Build nicht beurteilt.</translation>
    </message>
    <message>
        <source>Test it on a GPU, or give the cluster a site profile.</source>
        <translation>Testen Sie ihn auf einer GPU oder geben Sie dem Cluster ein Standortprofil.</translation>
    </message>
    <message>
        <source>This PyTorch is built for CPUs only, and cannot use the GPUs here: %1.</source>
        <translation>Dieses PyTorch ist nur für CPUs gebaut und kann die GPUs hier nicht nutzen: %1.</translation>
    </message>
    <message>
        <source>This PyTorch is built for %1 GPUs, and cannot use those here: %2.</source>
        <translation>Dieses PyTorch ist für %1-GPUs gebaut und kann die GPUs hier nicht nutzen: %2.</translation>
    </message>
    <message>
        <source>This PyTorch has no code for %1.</source>
        <translation>Dieses PyTorch hat keinen Code für %1.</translation>
    </message>
    <message>
        <source>%1 works on NVIDIA GPUs only.</source>
        <translation>%1 funktioniert nur auf NVIDIA-GPUs.</translation>
    </message>
    <message>
        <source>%1 was compiled for CUDA, and will not load with ROCm.</source>
        <translation>%1 wurde für CUDA kompiliert und lässt sich mit ROCm nicht laden.</translation>
    </message>
    <message>
        <source>It is installed in %1</source>
        <translation>Es ist in %1 installiert</translation>
    </message>
    <message>
        <source>%1 links to CUDA&apos;s libraries</source>
        <translation>%1 ist gegen CUDA-Bibliotheken gelinkt</translation>
    </message>
    <message>
        <source>Remove it, and install its ROCm counterpart if there is one.</source>
        <translation>Entfernen Sie es und installieren Sie das ROCm-Gegenstück, falls es eines gibt.</translation>
    </message>
    <message>
        <source>Remove it, and build it again with ROCm&apos;s PyTorch, which translates CUDA to HIP. If its setup.py insists on CUDA, let torch.version.hip count too.</source>
        <translation>Entfernen Sie es und bauen Sie es mit dem PyTorch für ROCm neu, das CUDA in HIP übersetzt. Besteht seine setup.py auf CUDA, lassen Sie auch torch.version.hip gelten.</translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation>%1 entfernen</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 does not start.</source>
        <translation>Das python3 dieses venv startet nicht.</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 ignores the venv, so packages go elsewhere.</source>
        <translation>Das python3 dieses venv ignoriert das venv, Pakete landen also woanders.</translation>
    </message>
    <message>
        <source>This venv was made for Python %1, but its python3 is %2.</source>
        <translation>Dieses venv wurde für Python %1 erstellt, aber sein python3 ist %2.</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 is not the loaded module&apos;s.</source>
        <translation>Das python3 dieses venv ist nicht das des geladenen Moduls.</translation>
    </message>
    <message>
        <source>This venv&apos;s python3 is not the container&apos;s.</source>
        <translation>Das python3 dieses venv ist nicht das des Containers.</translation>
    </message>
    <message>
        <source>Repair the Python of %1</source>
        <translation>Python von %1 reparieren</translation>
    </message>
    <message>
        <source>The venv gets its old links and pyvenv.cfg back.</source>
        <translation>Das venv erhält seine alten Links und seine alte pyvenv.cfg zurück.</translation>
    </message>
    <message>
        <source>Point the scripts in %1 at %2</source>
        <translation>Skripte in %1 auf %2 umstellen</translation>
    </message>
    <message>
        <source>The scripts are put back as they were.</source>
        <translation>Die Skripte werden wiederhergestellt.</translation>
    </message>
    <message>
        <source>Scripts of this environment start another Python: %1.</source>
        <translation>Skripte dieser Umgebung starten ein anderes Python: %1.</translation>
    </message>
    <message>
        <source>Make their first lines name this environment&apos;s Python.</source>
        <translation>Tragen Sie in deren erster Zeile das Python dieser Umgebung ein.</translation>
    </message>
    <message>
        <source>Correct the activate scripts of %1</source>
        <translation>activate-Skripte von %1 korrigieren</translation>
    </message>
    <message>
        <source>This venv was moved or copied, and activating it leads to the old place.</source>
        <translation>Dieses venv wurde verschoben oder kopiert, und das Aktivieren führt zum alten Ort.</translation>
    </message>
    <message>
        <source>Put the new place in its activate scripts.</source>
        <translation>Tragen Sie den neuen Ort in seine activate-Skripte ein.</translation>
    </message>
    <message>
        <source>Move it to a path without spaces or quotes, and examine it again.</source>
        <translation>Verschieben Sie es an einen Pfad ohne Leer- und Anführungszeichen und untersuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 names a Python that does not exist.</source>
        <translation>%1 nennt ein Python, das nicht existiert.</translation>
    </message>
    <message>
        <source>%1 starts a Python that lacks its package, %2.</source>
        <translation>%1 startet ein Python, dem das zugehörige Paket %2 fehlt.</translation>
    </message>
    <message>
        <source>Make its first line name %1, which has the package.</source>
        <translation>Tragen Sie in der ersten Zeile %1 ein, das dieses Paket hat.</translation>
    </message>
    <message>
        <source>Examine the environment that it belongs to, or else remove it.</source>
        <translation>Untersuchen Sie die Umgebung, zu der es gehört, oder entfernen Sie es.</translation>
    </message>
    <message>
        <source>The script is put back.</source>
        <translation>Das Skript wird wiederhergestellt.</translation>
    </message>
    <message>
        <source>A module could not be loaded.</source>
        <translation>Ein Modul konnte nicht geladen werden.</translation>
    </message>
    <message>
        <source>Look it up in the list of modules. Some need another one loaded first.</source>
        <translation>Suchen Sie es in der Modulliste. Bei manchen muss zuerst ein anderes geladen werden.</translation>
    </message>
    <message>
        <source>The container did not start.</source>
        <translation>Der Container ist nicht gestartet.</translation>
    </message>
    <message>
        <source>Check the image&apos;s path, and choose the module that provides %1.</source>
        <translation>Prüfen Sie den Pfad des Images und wählen Sie das Modul, das %1 bereitstellt.</translation>
    </message>
    <message>
        <source>The container cannot see this environment.</source>
        <translation>Der Container sieht diese Umgebung nicht.</translation>
    </message>
    <message>
        <source>%1 exists outside the container only.</source>
        <translation>%1 existiert nur außerhalb des Containers.</translation>
    </message>
    <message>
        <source>Show %1 in containers</source>
        <translation>%1 in Containern sichtbar machen</translation>
    </message>
    <message>
        <source>It holds neither pyvenv.cfg nor conda-meta.</source>
        <translation>Der Ordner enthält weder pyvenv.cfg noch conda-meta.</translation>
    </message>
    <message>
        <source>There is no such folder.</source>
        <translation>Diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>Choose the folder that holds bin/activate, or make a new environment.</source>
        <translation>Wählen Sie den Ordner, der bin/activate enthält, oder erstellen Sie eine neue Umgebung.</translation>
    </message>
    <message>
        <source>No python3 starts here, so its packages were not examined.</source>
        <translation>Hier startet kein python3, daher wurden die Pakete nicht untersucht.</translation>
    </message>
    <message>
        <source>Choose a module, a container or an environment that has Python 3.6 or later.</source>
        <translation>Wählen Sie ein Modul, einen Container oder eine Umgebung mit Python 3.6 oder neuer.</translation>
    </message>
    <message>
        <source>On the PATH: %1, Python %2</source>
        <translation>Im PATH: %1, Python %2</translation>
    </message>
    <message>
        <source>Make it start %1.</source>
        <translation>Lassen Sie es %1 starten.</translation>
    </message>
    <message>
        <source>If it was made with a module or in a container, choose that first.</source>
        <translation>Wurde es mit einem Modul oder in einem Container erstellt, wählen Sie das zuerst aus.</translation>
    </message>
    <message>
        <source>Its packages need Python %1. Choose the module or container that it was made with, or make a new environment.</source>
        <translation>Seine Pakete brauchen Python %1. Wählen Sie das Modul oder den Container, womit es erstellt wurde, oder erstellen Sie eine neue Umgebung.</translation>
    </message>
    <message>
        <source>Name what the image is made from.</source>
        <translation>Geben Sie an, woraus das Image erstellt wird.</translation>
    </message>
    <message>
        <source>That is a URI such as docker://rocm/pytorch:latest, or the full path of a definition file.</source>
        <translation>Das ist eine URI wie docker://rocm/pytorch:latest oder der volle Pfad einer Definitionsdatei.</translation>
    </message>
    <message>
        <source>Name the image&apos;s file, and a folder to work in.</source>
        <translation>Nennen Sie die Datei des Images und einen Arbeitsordner.</translation>
    </message>
    <message>
        <source>Make the image %1</source>
        <translation>Image %1 erstellen</translation>
    </message>
    <message>
        <source>The free space in %1 is unknown.</source>
        <translation>Der freie Platz in %1 ist unbekannt.</translation>
    </message>
    <message>
        <source>%1 has %2 free, and about %3 is needed.</source>
        <translation>In %1 sind %2 frei, nötig sind etwa %3.</translation>
    </message>
    <message>
        <source>%1 is %2% full.</source>
        <translation>%1 ist zu %2 % voll.</translation>
    </message>
    <message>
        <source>%1 holds %2% of the files allowed.</source>
        <translation>%1 enthält %2 % der erlaubten Dateien.</translation>
    </message>
    <message>
        <source>%1 of %2, on the whole of %3</source>
        <translation>%1 von %2, auf %3 insgesamt</translation>
    </message>
    <message>
        <source>%1 of your %2, on %3</source>
        <translation>%1 Ihrer %2, auf %3</translation>
    </message>
    <message>
        <source>See what uses it, then move or delete that.</source>
        <translation>Sehen Sie nach, was den Platz belegt, und verschieben oder löschen Sie es.</translation>
    </message>
    <message>
        <source>That folder is in your home folder too.</source>
        <translation>Auch dieser Ordner liegt in Ihrem Home-Ordner.</translation>
    </message>
    <message>
        <source>Choose one in project or scratch space.</source>
        <translation>Wählen Sie einen im Projekt- oder Scratch-Bereich.</translation>
    </message>
    <message>
        <source>Files there are purged, and %1 holds programs and tokens.</source>
        <translation>Dateien dort werden bereinigt, und der %1 enthält Programme und Tokens.</translation>
    </message>
    <message>
        <source>Choose a folder in project space.</source>
        <translation>Wählen Sie einen Ordner im Projektbereich.</translation>
    </message>
    <message>
        <source>Move %1 to %2</source>
        <translation>%1 nach %2 verschieben</translation>
    </message>
    <message>
        <source>The original, %1.before-move. Until then it still counts against your quota.</source>
        <translation>Das Original, %1.before-move. Bis dahin zählt es weiter zu Ihrer Quota.</translation>
    </message>
    <message>
        <source>The size of %1 is unknown.</source>
        <translation>%1: Die Größe ist unbekannt.</translation>
    </message>
    <message>
        <source>Measuring %1 took too long.</source>
        <translation>Das Messen von %1 dauerte zu lange.</translation>
    </message>
    <message>
        <source>%1: %2 in %3 files</source>
        <translation>%1: %2 in %3 Dateien</translation>
    </message>
    <message>
        <source>Copy it elsewhere, compare the copy, and leave a link. The original stays until you delete it.</source>
        <translation>Kopieren Sie ihn an einen anderen Ort, vergleichen Sie die Kopie und hinterlassen Sie einen Link. Das Original bleibt, bis Sie es löschen.</translation>
    </message>
    <message>
        <source>Move it into</source>
        <translation>Verschieben nach</translation>
    </message>
    <message>
        <source>The link for %1 leads nowhere, so nothing can be saved there.</source>
        <translation>Der Link für den %1 führt ins Leere, dort kann also nichts gespeichert werden.</translation>
    </message>
    <message>
        <source>The folder may have been purged. Make it again, empty.</source>
        <translation>Der Ordner wurde vielleicht bereinigt. Legen Sie ihn leer neu an.</translation>
    </message>
    <message>
        <source>Make %1 again</source>
        <translation>%1 neu anlegen</translation>
    </message>
    <message>
        <source>The folder is removed if it is still empty.</source>
        <translation>Der Ordner wird entfernt, falls er noch leer ist.</translation>
    </message>
    <message>
        <source>“%1” cannot be a name.</source>
        <translation>„%1“ ist als Name nicht möglich.</translation>
    </message>
    <message>
        <source>Choose one without a slash.</source>
        <translation>Wählen Sie einen ohne Schrägstrich.</translation>
    </message>
    <message>
        <source>The name “%1” is taken.</source>
        <translation>Der Name „%1“ ist vergeben.</translation>
    </message>
    <message>
        <source>Choose another.</source>
        <translation>Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>Not everything could be deleted.</source>
        <translation>Nicht alles konnte gelöscht werden.</translation>
    </message>
    <message>
        <source>A folder has this file&apos;s name.</source>
        <translation>Ein Ordner hat den Namen dieser Datei.</translation>
    </message>
    <message>
        <source>Its name would lead out of the folder.</source>
        <translation>Der Name würde aus dem Ordner hinausführen.</translation>
    </message>
    <message>
        <source>It is a link to a folder.</source>
        <translation>Es ist ein Link auf einen Ordner.</translation>
    </message>
    <message>
        <source>It is a broken link.</source>
        <translation>Es ist ein defekter Link.</translation>
    </message>
    <message>
        <source>There are more than %L1 files.</source>
        <translation>Es sind mehr als %L1 Dateien.</translation>
    </message>
    <message>
        <source>Pack them with tar first.</source>
        <translation>Packen Sie sie zuerst mit tar.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>On this computer: %1.</source>
        <translation>Auf diesem Computer: %1.</translation>
    </message>
    <message>
        <source>%1 could not be measured.</source>
        <translation>%1 konnte nicht gemessen werden.</translation>
    </message>
    <message>
        <source>The job&apos;s GPUs cannot be told from the others on the node.</source>
        <translation>Die GPUs des Jobs lassen sich nicht von den anderen des Knotens unterscheiden.</translation>
    </message>
    <message>
        <source>The tool lists %1, the job holds %2, and Slurm&apos;s numbers for them do not fit the tool&apos;s.</source>
        <translation>Das Werkzeug listet %1 auf, der Job hat %2, und Slurms Nummern dafür passen nicht zu denen des Werkzeugs.</translation>
    </message>
    <message>
        <source>No GPU tool was found: no nvidia-smi, rocm-smi or amd-smi.</source>
        <translation>Kein GPU-Werkzeug gefunden: weder nvidia-smi noch rocm-smi noch amd-smi.</translation>
    </message>
    <message>
        <source>If a module provides one, edit the cluster and add a set-up command such as “module load rocm”.</source>
        <translation>Stellt ein Modul eines bereit, bearbeiten Sie den Cluster und fügen Sie einen Setup-Befehl wie „module load rocm“ hinzu.</translation>
    </message>
    <message>
        <source>%1 did not answer in time.</source>
        <translation>%1 hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>A GPU or its driver may be stuck. See whether the job&apos;s log still grows.</source>
        <translation>Vielleicht hängt eine GPU oder ihr Treiber. Sehen Sie nach, ob das Log des Jobs noch wächst.</translation>
    </message>
    <message>
        <source>%1 printed more than %2.</source>
        <translation>%1 hat mehr als %2 ausgegeben.</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Mean utilisation %1, peak memory %2, over %3 sampled</source>
        <translation>Mittlere Auslastung %1, Speicherspitze %2, gemessen über %3</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>%1 (replayed)</source>
        <translation>%1 (Aufzeichnung)</translation>
    </message>
    <message>
        <source>%1 lists no GPU.</source>
        <translation>%1 listet keine GPU auf.</translation>
    </message>
    <message>
        <source>The driver may be missing or stuck. If the job cannot use its GPUs either, tell the site.</source>
        <translation>Vielleicht fehlt oder hängt der Treiber. Kann auch der Job seine GPUs nicht nutzen, informieren Sie den Standort.</translation>
    </message>
    <message>
        <source>The GPU has been idle for %1</source>
        <translation>Die GPU ist seit %1 ungenutzt</translation>
    </message>
    <message>
        <source>All %1 GPUs have been idle for %2</source>
        <translation>Alle %1 GPUs sind seit %2 ungenutzt</translation>
    </message>
    <message>
        <source>1 of %1 GPUs has been idle for %2</source>
        <translation>1 von %1 GPUs ist seit %2 ungenutzt</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs have been idle for %3</source>
        <translation>%1 von %2 GPUs sind seit %3 ungenutzt</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Teste…</translation>
    </message>
    <message>
        <source>Queue not readable</source>
        <translation>Warteschlange unlesbar</translation>
    </message>
    <message>
        <source>Reading the queue…</source>
        <translation>Lese Warteschlange…</translation>
    </message>
    <message>
        <source>%1 running, %2 waiting</source>
        <translation>%1 laufend, %2 wartend</translation>
    </message>
    <message>
        <source>No active jobs</source>
        <translation>Keine aktiven Jobs</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>Verbinde…</translation>
    </message>
    <message>
        <source>Reconnecting in %1</source>
        <translation>Neuer Versuch in %1</translation>
    </message>
    <message>
        <source>Click to log in</source>
        <translation>Zum Anmelden klicken</translation>
    </message>
    <message>
        <source>Login failed</source>
        <translation>Anmeldefehler</translation>
    </message>
    <message>
        <source>Logged out</source>
        <translation>Abgemeldet</translation>
    </message>
    <message>
        <source>There is no cluster yet</source>
        <translation>Es gibt noch keinen Cluster</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Connecting to %1…</source>
        <translation>Verbinde mit %1…</translation>
    </message>
    <message>
        <source>%1 is not connected</source>
        <translation>%1 ist nicht verbunden</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>%1: showing data from %2</source>
        <translation>%1: Daten von %2</translation>
    </message>
    <message>
        <source>%1: showing remembered jobs</source>
        <translation>%1: gemerkte Jobs</translation>
    </message>
    <message>
        <source>Updated %1</source>
        <translation>Aktualisiert %1</translation>
    </message>
    <message>
        <source>Is this really %1?</source>
        <translation>Ist das wirklich %1?</translation>
    </message>
    <message>
        <source>Log in as %1</source>
        <translation>Anmelden als %1</translation>
    </message>
    <message>
        <source>Trust and connect</source>
        <translation>Vertrauen und verbinden</translation>
    </message>
    <message>
        <source>%1 started</source>
        <translation>%1 gestartet</translation>
    </message>
    <message>
        <source>Part of %1 failed</source>
        <translation>%1 teilweise fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 finished</source>
        <translation>%1 ist fertig</translation>
    </message>
    <message>
        <source>%1 was cancelled</source>
        <translation>%1 wurde abgebrochen</translation>
    </message>
    <message>
        <source>%1 ended</source>
        <translation>%1 beendet</translation>
    </message>
    <message>
        <source>Job %1 on %2 is still running.</source>
        <translation>Job %1 auf %2 läuft noch.</translation>
    </message>
    <message>
        <source>The cluster that holds this file has been removed.</source>
        <translation>Der Cluster mit dieser Datei wurde entfernt.</translation>
    </message>
    <message>
        <source>Save it somewhere else.</source>
        <translation>Speichern Sie sie an einem anderen Ort.</translation>
    </message>
    <message>
        <source>There is no file %1.</source>
        <translation>Es gibt keine Datei %1.</translation>
    </message>
    <message>
        <source>%1 has changed.</source>
        <translation>%1 wurde geändert.</translation>
    </message>
    <message>
        <source>Cannot open %1.</source>
        <translation>%1 kann nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>It asks for no GPU.</source>
        <translation>Er fordert keine GPU an.</translation>
    </message>
    <message>
        <source>It asks for up to 1 GPU-hour.</source>
        <translation>Er fordert bis zu 1 GPU-Stunde an.</translation>
    </message>
    <message>
        <source>It asks for up to %1 GPU-hours.</source>
        <translation>Er fordert bis zu %1 GPU-Stunden an.</translation>
    </message>
    <message>
        <source>Fix</source>
        <translation>Korrektur</translation>
    </message>
    <message>
        <source>Apply the fix</source>
        <translation>Korrektur anwenden</translation>
    </message>
    <message>
        <source>New environment</source>
        <translation>Neue Umgebung</translation>
    </message>
    <message>
        <source>Jupyter kernel</source>
        <translation>Jupyter-Kernel</translation>
    </message>
    <message>
        <source>Any Jupyter of yours on this cluster will offer this environment. ipykernel is installed into it if it is missing.</source>
        <translation>Jedes Ihrer Jupyter auf diesem Cluster bietet dann diese Umgebung an. Fehlt ipykernel, wird es darin installiert.</translation>
    </message>
    <message>
        <source>Register</source>
        <translation>Registrieren</translation>
    </message>
    <message>
        <source>New image</source>
        <translation>Neues Image</translation>
    </message>
    <message>
        <source>A ROCm image can reach 17 GB and take an hour. It goes on if you close Outrigger.</source>
        <translation>Ein ROCm-Image kann 17 GB groß werden und eine Stunde brauchen. Der Vorgang läuft weiter, wenn Sie Outrigger schließen.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Frei</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>Belegt</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Unavailable</source>
        <translation>Nicht verfügbar</translation>
    </message>
    <message>
        <source>No fault found</source>
        <translation>Kein Fehler gefunden</translation>
    </message>
    <message>
        <source>Suspect</source>
        <translation>Verdächtig</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Not checked</source>
        <translation>Ungeprüft</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Legende</translation>
    </message>
    <message>
        <source>env</source>
        <translation>Umg</translation>
    </message>
    <message>
        <source>A check is under way</source>
        <translation>Eine Prüfung läuft</translation>
    </message>
    <message>
        <source>Your jobs keep failing here</source>
        <translation>Ihre Jobs schlagen hier wiederholt fehl</translation>
    </message>
    <message>
        <source>Job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message>
        <source>%1 has idle GPUs</source>
        <translation>%1 hat ungenutzte GPUs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>%1 GiB</source>
        <translation>%1 GiB</translation>
    </message>
    <message>
        <source>Utilisation</source>
        <translation>Auslastung</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>Temperatur</translation>
    </message>
    <message>
        <source>%1 °C</source>
        <translation>%1 °C</translation>
    </message>
    <message>
        <source>Power</source>
        <translation>Leistung</translation>
    </message>
    <message>
        <source>%1 W</source>
        <translation>%1 W</translation>
    </message>
    <message>
        <source>Slice %1</source>
        <translation>Slice %1</translation>
    </message>
    <message>
        <source>GPU %1</source>
        <translation>GPU %1</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Unknown: the job was too short to tell</source>
        <translation>Unbekannt: Der Job war dafür zu kurz</translation>
    </message>
    <message>
        <source>%1 of %2 busy on average</source>
        <translation>Im Mittel %1 von %2 ausgelastet</translation>
    </message>
    <message>
        <source>%1 of %2 on one node, at most</source>
        <translation>Höchstens %1 von %2 auf einem Knoten</translation>
    </message>
    <message>
        <source>The job had no GPU</source>
        <translation>Der Job hatte keine GPU</translation>
    </message>
    <message>
        <source>%1% busy</source>
        <translation>%1 % ausgelastet</translation>
    </message>
    <message>
        <source>%1 of GPU memory</source>
        <translation>%1 GPU-Speicher</translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU-Stunden</translation>
    </message>
    <message>
        <source>%1 (%2 on %3): %4</source>
        <translation>%1 (%2 auf %3): %4</translation>
    </message>
    <message>
        <source>the whole array, with %1</source>
        <translation>das ganze Array, mit %1</translation>
    </message>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>und %n weiterer</numerusform>
            <numerusform>und %n weitere</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel this job?</source>
        <translation>Diesen Job abbrechen?</translation>
    </message>
    <message numerus="yes">
        <source>Cancel these %n jobs?</source>
        <translation>
            <numerusform>Diesen %n Job abbrechen?</numerusform>
            <numerusform>Diese %n Jobs abbrechen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel job</source>
        <translation>Job abbrechen</translation>
    </message>
    <message numerus="yes">
        <source>Cancel %n jobs</source>
        <translation>
            <numerusform>%n Job abbrechen</numerusform>
            <numerusform>%n Jobs abbrechen</numerusform>
        </translation>
    </message>
    <message>
        <source>Requeue this job?</source>
        <translation>Diesen Job neu einreihen?</translation>
    </message>
    <message numerus="yes">
        <source>Requeue these %n jobs?</source>
        <translation>
            <numerusform>Diesen %n Job neu einreihen?</numerusform>
            <numerusform>Diese %n Jobs neu einreihen?</numerusform>
        </translation>
    </message>
    <message>
        <source>A requeued job stops, waits again and starts from the beginning. Its log may be overwritten.</source>
        <translation>Ein neu eingereihter Job stoppt, wartet erneut und beginnt von vorn. Sein Log kann überschrieben werden.</translation>
    </message>
    <message>
        <source>Requeue</source>
        <translation>Neu einreihen</translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n Task</numerusform>
            <numerusform>%n Tasks</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parts</source>
        <translation>
            <numerusform>%n Teil</numerusform>
            <numerusform>%n Teile</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Not yet</source>
        <translation>Noch nicht</translation>
    </message>
    <message>
        <source>Signal %1</source>
        <translation>Signal %1</translation>
    </message>
    <message>
        <source>The terminal</source>
        <translation>Das Terminal</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Submitted</source>
        <translation>Abgeschickt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>User</source>
        <translation>Benutzer</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>Exit code</source>
        <translation>Exit-Code</translation>
    </message>
    <message>
        <source>Depends on</source>
        <translation>Abhängig von</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Part %1</source>
        <translation>Teil %1</translation>
    </message>
    <message>
        <source>Task %1</source>
        <translation>Task %1</translation>
    </message>
    <message>
        <source>%1 each</source>
        <translation>je %1</translation>
    </message>
    <message>
        <source>Start unknown</source>
        <translation>Start unbekannt</translation>
    </message>
    <message>
        <source>Starts about %1</source>
        <translation>Start ca. %1</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation>Startet bald</translation>
    </message>
    <message>
        <source>Never started</source>
        <translation>Nie gestartet</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation>Slurm-Status: %1</translation>
    </message>
    <message>
        <source>Slurm&apos;s reason: %1</source>
        <translation>Grund laut Slurm: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>%1 ago</source>
        <translation>vor %1</translation>
    </message>
    <message>
        <source>MIOpen cannot write its database here</source>
        <translation>MIOpen kann seine Datenbank hier nicht schreiben</translation>
    </message>
    <message>
        <source>The temporary folder cannot be written</source>
        <translation>Der temporäre Ordner ist nicht beschreibbar</translation>
    </message>
    <message>
        <source>The temporary folder is short of space</source>
        <translation>Im temporären Ordner ist wenig Platz</translation>
    </message>
    <message>
        <source>Give your jobs a folder of their own, and tell the cluster&apos;s support.</source>
        <translation>Geben Sie Ihren Jobs einen eigenen Ordner und informieren Sie den Support des Clusters.</translation>
    </message>
    <message>
        <source>Two visibility variables hide GPUs</source>
        <translation>Zwei Sichtbarkeitsvariablen verbergen GPUs</translation>
    </message>
    <message>
        <source>ROCm applies one after the other. Keep only ROCR_VISIBLE_DEVICES.</source>
        <translation>ROCm wendet sie nacheinander an. Behalten Sie nur ROCR_VISIBLE_DEVICES.</translation>
    </message>
    <message>
        <source>An empty variable hides the GPUs</source>
        <translation>Eine leere Variable verbirgt die GPUs</translation>
    </message>
    <message>
        <source>Remove it from your shell&apos;s start-up files, then check again.</source>
        <translation>Entfernen Sie sie aus den Startdateien Ihrer Shell und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>You cannot open the GPU driver here</source>
        <translation>Sie können den GPU-Treiber hier nicht öffnen</translation>
    </message>
    <message>
        <source>Only the cluster&apos;s support can change that.</source>
        <translation>Nur der Support des Clusters kann das ändern.</translation>
    </message>
    <message>
        <source>That points to software, not to the node. Try another version of ROCm, CUDA or PyTorch.</source>
        <translation>Das deutet auf Software hin, nicht auf den Knoten. Versuchen Sie eine andere Version von ROCm, CUDA oder PyTorch.</translation>
    </message>
    <message>
        <source>Check again with a set-up command such as “module load rocm”.</source>
        <translation>Prüfen Sie erneut mit einem Setup-Befehl wie „module load rocm“.</translation>
    </message>
    <message>
        <source>The Python check could not run</source>
        <translation>Die Python-Prüfung konnte nicht laufen</translation>
    </message>
    <message>
        <source>The GPU check could not run</source>
        <translation>Die GPU-Prüfung konnte nicht laufen</translation>
    </message>
    <message>
        <source>PyTorch gives wrong results for some shapes</source>
        <translation>PyTorch liefert für manche Formen falsche Ergebnisse</translation>
    </message>
    <message>
        <source>If another node does the same, it is the software: try a newer PyTorch, or run such layers in fp32.</source>
        <translation>Passiert das auch auf einem anderen Knoten, liegt es an der Software: Versuchen Sie ein neueres PyTorch oder rechnen Sie solche Schichten in fp32.</translation>
    </message>
    <message>
        <source>TensorFlow cannot use the GPUs</source>
        <translation>TensorFlow kann die GPUs nicht nutzen</translation>
    </message>
    <message>
        <source>Install a build of it for this kind of GPU.</source>
        <translation>Installieren Sie einen Build für diese Art von GPU.</translation>
    </message>
    <message>
        <source>One compute unit gives wrong results</source>
        <translation>Eine Recheneinheit liefert falsche Ergebnisse</translation>
    </message>
    <message numerus="yes">
        <source>%n compute units give wrong results</source>
        <translation>
            <numerusform>%n Recheneinheit liefert falsche Ergebnisse</numerusform>
            <numerusform>%n Recheneinheiten liefern falsche Ergebnisse</numerusform>
        </translation>
    </message>
    <message>
        <source>Memory holds wrong data</source>
        <translation>Der Speicher enthält falsche Daten</translation>
    </message>
    <message>
        <source>Results were wrong once</source>
        <translation>Ergebnisse waren einmal falsch</translation>
    </message>
    <message>
        <source>A check hung</source>
        <translation>Eine Prüfung hing</translation>
    </message>
    <message>
        <source>A check crashed</source>
        <translation>Eine Prüfung ist abgestürzt</translation>
    </message>
    <message>
        <source>The driver gave an error</source>
        <translation>Der Treiber meldete einen Fehler</translation>
    </message>
    <message>
        <source>Copies to another GPU go wrong</source>
        <translation>Kopien zu einer anderen GPU sind fehlerhaft</translation>
    </message>
    <message>
        <source>Memory had an error that ECC could not correct</source>
        <translation>Der Speicher hatte einen Fehler, den ECC nicht korrigieren konnte</translation>
    </message>
    <message>
        <source>ECC corrected memory errors</source>
        <translation>ECC hat Speicherfehler korrigiert</translation>
    </message>
    <message>
        <source>Memory had uncorrected errors earlier</source>
        <translation>Der Speicher hatte früher unkorrigierte Fehler</translation>
    </message>
    <message>
        <source>Far slower than identical GPUs</source>
        <translation>Viel langsamer als baugleiche GPUs</translation>
    </message>
    <message>
        <source>GPUs are missing</source>
        <translation>GPUs fehlen</translation>
    </message>
    <message>
        <source>%1 belongs to %2, with mode %3.</source>
        <translation>%1 gehört %2, mit Modus %3.</translation>
    </message>
    <message>
        <source>Another GPU passed the same checks.</source>
        <translation>Eine andere GPU hat dieselben Prüfungen bestanden.</translation>
    </message>
    <message numerus="yes">
        <source>%n other GPUs passed the same checks.</source>
        <translation>
            <numerusform>%n andere GPU hat dieselben Prüfungen bestanden.</numerusform>
            <numerusform>%n andere GPUs haben dieselben Prüfungen bestanden.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (emulated)</source>
        <translation>%1 (emuliert)</translation>
    </message>
    <message>
        <source>Not run</source>
        <translation>Nicht gelaufen</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>Warnung</translation>
    </message>
    <message>
        <source>Could not run</source>
        <translation>Nicht ausführbar</translation>
    </message>
    <message>
        <source>1 wrong value</source>
        <translation>1 falscher Wert</translation>
    </message>
    <message>
        <source>%1 wrong values</source>
        <translation>%1 falsche Werte</translation>
    </message>
    <message>
        <source>The check did not finish</source>
        <translation>Die Prüfung wurde nicht abgeschlossen</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Arithmetic</source>
        <translation>Arithmetik</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>PyTorch</source>
        <translation>PyTorch</translation>
    </message>
    <message>
        <source>TensorFlow</source>
        <translation>TensorFlow</translation>
    </message>
    <message>
        <source>GPU %1 of the job</source>
        <translation>GPU %1 des Jobs</translation>
    </message>
    <message>
        <source>Environment only</source>
        <translation>Nur Umgebung</translation>
    </message>
    <message>
        <source>%1 of %2 emulated GPUs checked</source>
        <translation>%1 von %2 emulierten GPUs geprüft</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs checked</source>
        <translation>%1 von %2 GPUs geprüft</translation>
    </message>
    <message>
        <source>The host list is longer than %1.</source>
        <translation>Die Hostliste ist länger als %1.</translation>
    </message>
    <message>
        <source>free</source>
        <translation>frei</translation>
    </message>
    <message>
        <source>mine</source>
        <translation>meine</translation>
    </message>
    <message>
        <source>fault</source>
        <translation>fehler</translation>
    </message>
    <message>
        <source>avoided</source>
        <translation>gemieden</translation>
    </message>
    <message>
        <source>unchecked</source>
        <translation>ungeprüft</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs free</source>
        <translation>%1 von %2 GPUs frei</translation>
    </message>
    <message>
        <source>limit %1</source>
        <translation>Limit %1</translation>
    </message>
    <message>
        <source>Your environment is broken here</source>
        <translation>Ihre Umgebung ist hier defekt</translation>
    </message>
    <message>
        <source>The last check was incomplete</source>
        <translation>Die letzte Prüfung war unvollständig</translation>
    </message>
    <message>
        <source>No fault found in your environment; no GPU checked</source>
        <translation>Kein Fehler in Ihrer Umgebung gefunden; keine GPU geprüft</translation>
    </message>
    <message>
        <source>%1 of %2 checked</source>
        <translation>%1 von %2 geprüft</translation>
    </message>
    <message>
        <source>%1; %2 (emulated)</source>
        <translation>%1; %2 (emuliert)</translation>
    </message>
    <message>
        <source>%1; %2</source>
        <translation>%1; %2</translation>
    </message>
    <message>
        <source>%1, not responding</source>
        <translation>%1, antwortet nicht</translation>
    </message>
    <message>
        <source>Unavailable (%1)</source>
        <translation>Nicht verfügbar (%1)</translation>
    </message>
    <message>
        <source>Unavailable (%1): %2</source>
        <translation>Nicht verfügbar (%1): %2</translation>
    </message>
    <message>
        <source>%1 yours</source>
        <translation>%1 von Ihnen belegt</translation>
    </message>
    <message>
        <source>no CPU left</source>
        <translation>keine CPU frei</translation>
    </message>
    <message>
        <source>%1 of %2 %3</source>
        <translation>%1 von %2 %3</translation>
    </message>
    <message>
        <source>no GPUs</source>
        <translation>keine GPUs</translation>
    </message>
    <message>
        <source>Slurm starts no jobs there (%1).</source>
        <translation>Slurm startet dort keine Jobs (%1).</translation>
    </message>
    <message>
        <source>Slurm starts no jobs there (%1: %2).</source>
        <translation>Slurm startet dort keine Jobs (%1: %2).</translation>
    </message>
    <message>
        <source>None of your partitions has it.</source>
        <translation>Er ist in keiner Ihrer Partitionen.</translation>
    </message>
    <message>
        <source>It is not in the partition %1.</source>
        <translation>Er ist nicht in der Partition %1.</translation>
    </message>
    <message>
        <source>No GPU is free there.</source>
        <translation>Dort ist keine GPU frei.</translation>
    </message>
    <message>
        <source>The partition %1 is not up.</source>
        <translation>Die Partition %1 ist nicht in Betrieb.</translation>
    </message>
    <message>
        <source>At worst %1 GPU-hours: 1 job of up to %2.</source>
        <translation>Höchstens %1 GPU-Stunden: 1 Job von bis zu %2.</translation>
    </message>
    <message numerus="yes">
        <source>At worst %1 GPU-hours: %n jobs of up to %2.</source>
        <translation>
            <numerusform>Höchstens %1 GPU-Stunden: %n Job von bis zu %2.</numerusform>
            <numerusform>Höchstens %1 GPU-Stunden: %n Jobs von bis zu %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>Account: %1.</source>
        <translation>Account: %1.</translation>
    </message>
    <message>
        <source>Whole nodes are billed in %1.</source>
        <translation>In %1 werden ganze Knoten abgerechnet.</translation>
    </message>
    <message>
        <source>Only your environment is checked, and no GPU.</source>
        <translation>Nur Ihre Umgebung wird geprüft, keine GPU.</translation>
    </message>
    <message>
        <source>Slurm lists no GPUs on %1.</source>
        <translation>Slurm listet auf %1 keine GPUs auf.</translation>
    </message>
    <message>
        <source>A shape is BATCH,IN,OUT, such as 8,768,3072.</source>
        <translation>Eine Form ist BATCH,IN,OUT, etwa 8,768,3072.</translation>
    </message>
    <message>
        <source>A job that cannot start within %1 is dropped.</source>
        <translation>Ein Job, der nicht binnen %1 starten kann, wird verworfen.</translation>
    </message>
    <message>
        <source>Must wait for other jobs: %1.</source>
        <translation>Muss auf andere Jobs warten: %1.</translation>
    </message>
    <message>
        <source>Your limits allow %1 in the queue at a time.</source>
        <translation>Ihre Limits erlauben %1 gleichzeitig in der Warteschlange.</translation>
    </message>
    <message>
        <source>The queue holds at most %1 at a time.</source>
        <translation>In der Warteschlange sind höchstens %1 gleichzeitig.</translation>
    </message>
    <message>
        <source>Left out, as they are unknown or cannot run the check: %1</source>
        <translation>Ausgelassen, da unbekannt oder für die Prüfung ungeeignet: %1</translation>
    </message>
    <message>
        <source>Left out: %1. %2</source>
        <translation>Ausgelassen: %1. %2</translation>
    </message>
    <message>
        <source>The cluster has no partition “%1”.</source>
        <translation>Der Cluster hat keine Partition „%1“.</translation>
    </message>
    <message>
        <source>The cluster has no such node.</source>
        <translation>Der Cluster hat keinen solchen Knoten.</translation>
    </message>
    <message>
        <source>The probe could not be written to %1.</source>
        <translation>Das Prüfprogramm konnte nicht nach %1 geschrieben werden.</translation>
    </message>
    <message>
        <source>The job ended during this check.</source>
        <translation>Der Job endete während dieser Prüfung.</translation>
    </message>
    <message>
        <source>The site profile has no command for the allocation.</source>
        <translation>Das Standortprofil hat keinen Befehl für das Kontingent.</translation>
    </message>
    <message>
        <source>%1 failed.</source>
        <translation>%1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Check allocationCommand in the site profile.</source>
        <translation>Prüfen Sie allocationCommand im Standortprofil.</translation>
    </message>
    <message>
        <source>This is %1 as it is now. It may have changed since the job was submitted.</source>
        <translation>Dies ist %1 im jetzigen Stand. Die Datei kann sich seit dem Abschicken des Jobs geändert haben.</translation>
    </message>
    <message>
        <source>Log in, and try again.</source>
        <translation>Melden Sie sich an und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>Slurm has forgotten it, and its file is gone or unknown. Write it anew in the editor.</source>
        <translation>Slurm hat es vergessen, und seine Datei ist weg oder unbekannt. Schreiben Sie es im Editor neu.</translation>
    </message>
    <message>
        <source>Slurm has not kept the command line. The options are only those that the job&apos;s record shows.</source>
        <translation>Slurm hat die Befehlszeile nicht aufbewahrt. Die Optionen sind nur die aus dem Eintrag des Jobs.</translation>
    </message>
    <message>
        <source>The script&apos;s arguments are unknown, if it had any.</source>
        <translation>Die Argumente des Skripts sind unbekannt, falls es welche hatte.</translation>
    </message>
    <message>
        <source>Slurm keeps the command line without its quotes. Check words that held spaces.</source>
        <translation>Slurm speichert die Befehlszeile ohne Anführungszeichen. Prüfen Sie Wörter, die Leerzeichen enthielten.</translation>
    </message>
    <message>
        <source>Variables, modules and environments of the shell that submitted it are unknown. The job gets those of a fresh login.</source>
        <translation>Variablen, Module und Umgebungen der abschickenden Shell sind unbekannt. Der Job erhält die einer frischen Anmeldung.</translation>
    </message>
    <message>
        <source>Job %1 was interactive, so it has no script.</source>
        <translation>Job %1 war interaktiv und hat daher kein Skript.</translation>
    </message>
    <message>
        <source>%1 is left out, since it was meant for the first run.</source>
        <translation>%1 wird ausgelassen, da es für den ersten Lauf gedacht war.</translation>
    </message>
    <message>
        <source>The script reads %1, which will count only these tasks.</source>
        <translation>Das Skript liest %1, das dann nur diese Tasks zählt.</translation>
    </message>
    <message>
        <source>1 CPU</source>
        <translation>1 CPU</translation>
    </message>
    <message numerus="yes">
        <source>%n CPUs</source>
        <translation>
            <numerusform>%n CPU</numerusform>
            <numerusform>%n CPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 on each node</source>
        <translation>%1 pro Knoten</translation>
    </message>
    <message>
        <source>It may have been moved or purged, or its folder did not exist when the job started.</source>
        <translation>Vielleicht wurde es verschoben oder bereinigt, oder sein Ordner existierte beim Start des Jobs nicht.</translation>
    </message>
    <message>
        <source>The job writes to %1, which keeps nothing to read.</source>
        <translation>Der Job schreibt nach %1, wo nichts zum Lesen bleibt.</translation>
    </message>
    <message>
        <source>Check its permissions.</source>
        <translation>Prüfen Sie die Rechte.</translation>
    </message>
    <message>
        <source>Jupyter does not answer.</source>
        <translation>Jupyter antwortet nicht.</translation>
    </message>
    <message>
        <source>It may be busy or still starting.</source>
        <translation>Vielleicht ist es beschäftigt oder startet noch.</translation>
    </message>
    <message>
        <source>This notebook&apos;s settings cannot be read.</source>
        <translation>Die Einstellungen dieses Notebooks sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Make the choice again, and save it over the preset.</source>
        <translation>Wählen Sie erneut und überschreiben Sie damit die Voreinstellung.</translation>
    </message>
    <message>
        <source>The notebook was not started: %1 cannot be written.</source>
        <translation>Das Notebook wurde nicht gestartet: %1 ist nicht beschreibbar.</translation>
    </message>
    <message>
        <source>Open Jupyter</source>
        <translation>Jupyter öffnen</translation>
    </message>
    <message>
        <source>Could not write the page that opens Jupyter, in %1.</source>
        <translation>Die Seite, die Jupyter öffnet, konnte nicht in %1 geschrieben werden.</translation>
    </message>
    <message>
        <source>Use “Copy URL”, and paste that into your browser.</source>
        <translation>Verwenden Sie „URL kopieren“ und fügen Sie die URL in Ihren Browser ein.</translation>
    </message>
    <message>
        <source>Jupyter has ended.</source>
        <translation>Jupyter ist beendet.</translation>
    </message>
    <message>
        <source>The log of job %1 shows no running Jupyter.</source>
        <translation>Das Log von Job %1 zeigt kein laufendes Jupyter.</translation>
    </message>
    <message>
        <source>If it is still starting, wait. If its output goes elsewhere, forward its port instead.</source>
        <translation>Startet es noch, warten Sie. Geht seine Ausgabe woandershin, leiten Sie stattdessen seinen Port weiter.</translation>
    </message>
    <message>
        <source>The Jupyter in job %1 uses HTTPS.</source>
        <translation>Das Jupyter in Job %1 verwendet HTTPS.</translation>
    </message>
    <message>
        <source>Forward its port, %1, instead.</source>
        <translation>Leiten Sie stattdessen seinen Port %1 weiter.</translation>
    </message>
    <message>
        <source>Job %1 has no log in which to find Jupyter.</source>
        <translation>Job %1 hat kein Log, in dem Jupyter zu finden wäre.</translation>
    </message>
    <message>
        <source>Forward Jupyter&apos;s port instead.</source>
        <translation>Leiten Sie stattdessen den Port von Jupyter weiter.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>bis zu %1</translation>
    </message>
    <message>
        <source>%1 tasks</source>
        <translation>%1 Tasks</translation>
    </message>
    <message>
        <source>%1 of %2 free</source>
        <translation>%1 von %2 frei</translation>
    </message>
    <message>
        <source>any type</source>
        <translation>beliebiger Typ</translation>
    </message>
    <message>
        <source>Here: %1.</source>
        <translation>Hier: %1.</translation>
    </message>
    <message>
        <source>%1, the most allowed</source>
        <translation>%1, das erlaubte Maximum</translation>
    </message>
    <message>
        <source>an example: put your own account here</source>
        <translation>ein Beispiel: Tragen Sie hier Ihren Account ein</translation>
    </message>
    <message>
        <source>Choose from: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>This cluster has no partition “%1”.</source>
        <translation>Dieser Cluster hat keine Partition „%1“.</translation>
    </message>
    <message>
        <source>This cluster has no default partition. Name one.</source>
        <translation>Dieser Cluster hat keine Standardpartition. Nennen Sie eine.</translation>
    </message>
    <message>
        <source>You have no account “%1” here.</source>
        <translation>Sie haben hier keinen Account „%1“.</translation>
    </message>
    <message>
        <source>This account may not use the QOS “%1”.</source>
        <translation>Dieser Account darf die QOS „%1“ nicht verwenden.</translation>
    </message>
    <message>
        <source>This cluster has no QOS “%1”.</source>
        <translation>Dieser Cluster hat keine QOS „%1“.</translation>
    </message>
    <message>
        <source>The partition %1 is %2, and starts no new job.</source>
        <translation>Die Partition %1 ist %2 und startet keine neuen Jobs.</translation>
    </message>
    <message>
        <source>The partition %1 does not list the account %2.</source>
        <translation>Die Partition %1 führt den Account %2 nicht auf.</translation>
    </message>
    <message>
        <source>Use %1</source>
        <translation>%1 verwenden</translation>
    </message>
    <message>
        <source>The partition %1 does not take the QOS %2.</source>
        <translation>Die Partition %1 akzeptiert die QOS %2 nicht.</translation>
    </message>
    <message>
        <source>The highest array index on this cluster is %1.</source>
        <translation>Der höchste Array-Index auf diesem Cluster ist %1.</translation>
    </message>
    <message>
        <source>No partition has %1, and sbatch refuses a node that it does not know.</source>
        <translation>Keine Partition enthält %1, und sbatch lehnt unbekannte Knoten ab.</translation>
    </message>
    <message>
        <source>The job may wait for ever.</source>
        <translation>Der Job wartet vielleicht ewig.</translation>
    </message>
    <message>
        <source>The partition %1 allows at most %2.</source>
        <translation>Die Partition %1 erlaubt höchstens %2.</translation>
    </message>
    <message>
        <source>The partition %1 allows a node count of at most %2.</source>
        <translation>Die Partition %1 erlaubt höchstens %2 Knoten.</translation>
    </message>
    <message>
        <source>The QOS %1</source>
        <translation>Die QOS %1</translation>
    </message>
    <message>
        <source>The account %1</source>
        <translation>Der Account %1</translation>
    </message>
    <message>
        <source>%1 allows at most %2.</source>
        <translation>%1 erlaubt höchstens %2.</translation>
    </message>
    <message>
        <source>%1 allows a GPU count of at most %2.</source>
        <translation>%1 erlaubt eine GPU-Anzahl von höchstens %2.</translation>
    </message>
    <message>
        <source>%1 allows a node count of at most %2.</source>
        <translation>%1 erlaubt höchstens %2 Knoten.</translation>
    </message>
    <message>
        <source>%1 allows a CPU count of at most %2.</source>
        <translation>%1 erlaubt eine CPU-Anzahl von höchstens %2.</translation>
    </message>
    <message>
        <source>Use the partition %1</source>
        <translation>Partition %1 verwenden</translation>
    </message>
    <message>
        <source>The partition %1 has no GPUs.</source>
        <translation>Die Partition %1 hat keine GPUs.</translation>
    </message>
    <message>
        <source>The partition %1 has no GPU of type “%2”.</source>
        <translation>Die Partition %1 hat keine GPU vom Typ „%2“.</translation>
    </message>
    <message>
        <source>This needs %2 GPUs on one node, but those of %1 have at most %3.</source>
        <translation>Dies braucht %2 GPUs auf einem Knoten, die Knoten von %1 haben aber höchstens %3.</translation>
    </message>
    <message>
        <source>This needs %2 CPUs on one node, but those of %1 have at most %3.</source>
        <translation>Dies braucht %2 CPUs auf einem Knoten, die Knoten von %1 haben aber höchstens %3.</translation>
    </message>
    <message>
        <source>This needs %2 of memory on one node, but those of %1 have at most %3.</source>
        <translation>Dies braucht %2 Speicher auf einem Knoten, die Knoten von %1 haben aber höchstens %3.</translation>
    </message>
    <message>
        <source>The partition %1 has too few nodes that offer all of this at once.</source>
        <translation>Die Partition %1 hat zu wenige Knoten, die all das zugleich bieten.</translation>
    </message>
    <message>
        <source>%1 is for %2 GPUs, but this job gets %3 ones.</source>
        <translation>%1 ist für %2-GPUs, dieser Job erhält aber %3-GPUs.</translation>
    </message>
    <message>
        <source>%1 needs a GPU, but the job asks for none.</source>
        <translation>%1 braucht eine GPU, der Job fordert aber keine an.</translation>
    </message>
    <message>
        <source>Ask for one GPU</source>
        <translation>Eine GPU anfordern</translation>
    </message>
    <message>
        <source>This cluster has no module %1.</source>
        <translation>Dieser Cluster hat kein Modul %1.</translation>
    </message>
    <message>
        <source>The cluster lists no module %1, unless an earlier module provides it.</source>
        <translation>Der Cluster führt kein Modul %1 auf, es sei denn, ein zuvor geladenes stellt es bereit.</translation>
    </message>
    <message>
        <source>“set echo” is for csh. In this shell it only replaces the script&apos;s arguments.</source>
        <translation>„set echo“ ist für csh. In dieser Shell ersetzt es nur die Argumente des Skripts.</translation>
    </message>
    <message>
        <source>Convert to Unix line ends</source>
        <translation>In Unix-Zeilenenden umwandeln</translation>
    </message>
    <message>
        <source>The lines end in a carriage return alone, so sbatch reads the whole file as one line.</source>
        <translation>Die Zeilen enden nur mit einem Wagenrücklauf, daher liest sbatch die ganze Datei als eine Zeile.</translation>
    </message>
    <message>
        <source>The file has Windows line ends (CRLF), which sbatch refuses.</source>
        <translation>Die Datei hat Windows-Zeilenenden (CRLF), die sbatch ablehnt.</translation>
    </message>
    <message>
        <source>The file starts with an invisible byte-order mark (BOM), so sbatch does not see #!.</source>
        <translation>Die Datei beginnt mit einer unsichtbaren Byte-Order-Mark (BOM), daher sieht sbatch #! nicht.</translation>
    </message>
    <message>
        <source>Remove the mark</source>
        <translation>BOM entfernen</translation>
    </message>
    <message>
        <source>The script is empty.</source>
        <translation>Das Skript ist leer.</translation>
    </message>
    <message>
        <source>The interpreter&apos;s path lacks its first slash.</source>
        <translation>Dem Pfad des Interpreters fehlt der erste Schrägstrich.</translation>
    </message>
    <message>
        <source>Move the #! line to the top</source>
        <translation>#!-Zeile an den Anfang verschieben</translation>
    </message>
    <message>
        <source>Start with #!</source>
        <translation>Mit #! beginnen</translation>
    </message>
    <message>
        <source>A batch script must start with #! and its interpreter, such as #!/bin/bash.</source>
        <translation>Ein Batch-Skript muss mit #! und seinem Interpreter beginnen, etwa #!/bin/bash.</translation>
    </message>
    <message>
        <source>sbatch ignores this directive, because it stops reading at the first command, on line %1.</source>
        <translation>sbatch ignoriert diese Direktive, weil es nur bis zum ersten Befehl in Zeile %1 liest.</translation>
    </message>
    <message>
        <source>Move it above the first command</source>
        <translation>Vor den ersten Befehl verschieben</translation>
    </message>
    <message>
        <source>sbatch ignores a directive that is indented.</source>
        <translation>sbatch ignoriert eingerückte Direktiven.</translation>
    </message>
    <message>
        <source>Remove the indent</source>
        <translation>Einrückung entfernen</translation>
    </message>
    <message>
        <source>sbatch ignores this line, because a directive starts with exactly #SBATCH.</source>
        <translation>sbatch ignoriert diese Zeile, weil eine Direktive genau mit #SBATCH beginnt.</translation>
    </message>
    <message>
        <source>This line starts with an invisible character. sbatch takes it for a command, and reads no directive from here on.</source>
        <translation>Diese Zeile beginnt mit einem unsichtbaren Zeichen. sbatch hält sie für einen Befehl und liest ab hier keine Direktive mehr.</translation>
    </message>
    <message>
        <source>Remove it</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>#SLURM is the old spelling of #SBATCH, and sbatch complains of it.</source>
        <translation>#SLURM ist die alte Schreibweise von #SBATCH, und sbatch beanstandet sie.</translation>
    </message>
    <message>
        <source>Remove the space</source>
        <translation>Leerzeichen entfernen</translation>
    </message>
    <message>
        <source>Remove the colon</source>
        <translation>Doppelpunkt entfernen</translation>
    </message>
    <message>
        <source>Make it a comment</source>
        <translation>Auskommentieren</translation>
    </message>
    <message>
        <source>“%1” is neither an option nor an option&apos;s value, so sbatch refuses the script.</source>
        <translation>„%1“ ist weder eine Option noch der Wert einer Option, daher lehnt sbatch das Skript ab.</translation>
    </message>
    <message>
        <source>%1 is an option of srun, not of sbatch.</source>
        <translation>%1 ist eine Option von srun, nicht von sbatch.</translation>
    </message>
    <message>
        <source>sbatch has no option %1, and refuses it unless this site has added it.</source>
        <translation>sbatch hat keine Option %1 und lehnt sie ab, sofern dieser Standort sie nicht ergänzt hat.</translation>
    </message>
    <message>
        <source>%1 could mean several options: %2.</source>
        <translation>%1 kann mehrere Optionen meinen: %2.</translation>
    </message>
    <message>
        <source>Close the quote</source>
        <translation>Anführungszeichen schließen</translation>
    </message>
    <message>
        <source>Remove the quote</source>
        <translation>Anführungszeichen entfernen</translation>
    </message>
    <message>
        <source>Keep it as a character</source>
        <translation>Als Zeichen behalten</translation>
    </message>
    <message>
        <source>This quote is never closed.</source>
        <translation>Dieses Anführungszeichen wird nie geschlossen.</translation>
    </message>
    <message>
        <source># starts a comment even inside a word, so the value is only “%1”.</source>
        <translation># beginnt auch mitten im Wort einen Kommentar, der Wert ist also nur „%1“.</translation>
    </message>
    <message>
        <source>Quote the value</source>
        <translation>Wert in Anführungszeichen setzen</translation>
    </message>
    <message>
        <source>sbatch has no option %1.</source>
        <translation>sbatch hat keine Option %1.</translation>
    </message>
    <message>
        <source>%1 needs a value.</source>
        <translation>%1 braucht einen Wert.</translation>
    </message>
    <message>
        <source>%1 takes no value.</source>
        <translation>%1 nimmt keinen Wert an.</translation>
    </message>
    <message>
        <source>sbatch ignores the rest of a line after hetjob or an empty word. Give it a line of its own.</source>
        <translation>sbatch ignoriert den Rest einer Zeile nach hetjob oder einem leeren Wort. Schreiben Sie ihn in eine eigene Zeile.</translation>
    </message>
    <message>
        <source>A directive cannot continue on the next line. Start each line with #SBATCH.</source>
        <translation>Eine Direktive kann nicht in der nächsten Zeile weitergehen. Beginnen Sie jede Zeile mit #SBATCH.</translation>
    </message>
    <message>
        <source>Before Slurm 24.05, a backslash does not keep a space in a value.</source>
        <translation>Vor Slurm 24.05 schützt ein Backslash kein Leerzeichen in einem Wert.</translation>
    </message>
    <message>
        <source>Use quotes</source>
        <translation>Anführungszeichen verwenden</translation>
    </message>
    <message>
        <source>sbatch refuses a word that starts with a colon.</source>
        <translation>sbatch lehnt Wörter ab, die mit einem Doppelpunkt beginnen.</translation>
    </message>
    <message>
        <source>Slurm calls this resource gpu, not %1.</source>
        <translation>Slurm nennt diese Ressource gpu, nicht %1.</translation>
    </message>
    <message>
        <source>This cluster has no resource “%1”. It has: %2.</source>
        <translation>Dieser Cluster hat keine Ressource „%1“. Er hat: %2.</translation>
    </message>
    <message>
        <source>--gpus-per-task needs a task count.</source>
        <translation>--gpus-per-task braucht eine Task-Anzahl.</translation>
    </message>
    <message>
        <source>Run one task on each node</source>
        <translation>Einen Task pro Knoten ausführen</translation>
    </message>
    <message>
        <source>--gpus-per-socket needs --sockets-per-node.</source>
        <translation>--gpus-per-socket braucht --sockets-per-node.</translation>
    </message>
    <message>
        <source>%1 and %2 must both name the GPU type, or neither.</source>
        <translation>%1 und %2 müssen den GPU-Typ entweder beide nennen oder beide weglassen.</translation>
    </message>
    <message>
        <source>%1 must be a multiple of %2.</source>
        <translation>%1 muss ein Vielfaches von %2 sein.</translation>
    </message>
    <message>
        <source>%1 is more than %2 gives a whole node.</source>
        <translation>%1 ist mehr, als %2 einem ganzen Knoten gibt.</translation>
    </message>
    <message>
        <source>%1 is not %2 times the task count.</source>
        <translation>%1 ist nicht %2 mal die Task-Anzahl.</translation>
    </message>
    <message>
        <source>%1 is not %2 times the node count.</source>
        <translation>%1 ist nicht %2 mal die Knotenzahl.</translation>
    </message>
    <message>
        <source>%1 must give at least one GPU for each of %2.</source>
        <translation>%1 muss mindestens so viele GPUs ergeben wie %2.</translation>
    </message>
    <message>
        <source>Slurm refuses “%1” for %2. A valid one is %3.</source>
        <translation>Slurm lehnt „%1“ für %2 ab. Gültig wäre %3.</translation>
    </message>
    <message>
        <source>“%1” is not a time that sbatch reads. Write HH:MM:SS, D-HH:MM:SS, or minutes.</source>
        <translation>„%1“ ist keine Zeit, die sbatch versteht. Schreiben Sie HH:MM:SS, D-HH:MM:SS oder Minuten.</translation>
    </message>
    <message>
        <source>“%1” is not a size that sbatch reads. Write a whole number with K, M, G or T.</source>
        <translation>„%1“ ist keine Größe, die sbatch versteht. Schreiben Sie eine ganze Zahl mit K, M, G oder T.</translation>
    </message>
    <message>
        <source>%1 needs a whole number above 0, not “%2”.</source>
        <translation>%1 braucht eine ganze Zahl über 0, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 needs a whole number or a rising range, not “%2”.</source>
        <translation>%1 braucht eine ganze Zahl oder einen aufsteigenden Bereich, nicht „%2“.</translation>
    </message>
    <message>
        <source>%1 has an empty value.</source>
        <translation>%1 hat einen leeren Wert.</translation>
    </message>
    <message>
        <source>%1 is minutes and seconds, so the job ends after %2.</source>
        <translation>%1 sind Minuten und Sekunden, der Job endet also nach %2.</translation>
    </message>
    <message>
        <source>sbatch ignores “%1”, which is no mail event.</source>
        <translation>sbatch ignoriert „%1“, da es kein E-Mail-Ereignis ist.</translation>
    </message>
    <message>
        <source>%1 needs Slurm %2 or later.</source>
        <translation>%1 braucht Slurm %2 oder neuer.</translation>
    </message>
    <message>
        <source>%1 was removed in Slurm %2.</source>
        <translation>%1 wurde in Slurm %2 entfernt.</translation>
    </message>
    <message>
        <source>This has no effect, because line %1 sets %2 again.</source>
        <translation>Dies ist wirkungslos, weil Zeile %1 %2 erneut setzt.</translation>
    </message>
    <message>
        <source>%1 cannot go with %2 on line %3.</source>
        <translation>%1 verträgt sich nicht mit %2 in Zeile %3.</translation>
    </message>
    <message>
        <source>With fewer tasks than nodes, sbatch lowers the node count to %1.</source>
        <translation>Bei weniger Tasks als Knoten senkt sbatch die Knotenzahl auf %1.</translation>
    </message>
    <message>
        <source>No mail is sent without --mail-type.</source>
        <translation>Ohne --mail-type wird keine E-Mail gesendet.</translation>
    </message>
    <message>
        <source>Mail when it ends or fails</source>
        <translation>E-Mail bei Ende oder Fehlschlag</translation>
    </message>
    <message>
        <source>A heterogeneous job cannot be an array.</source>
        <translation>Ein heterogener Job kann kein Array sein.</translation>
    </message>
    <message>
        <source>All tasks of the array write to this one file, and overwrite each other.</source>
        <translation>Alle Tasks des Arrays schreiben in diese eine Datei und überschreiben einander.</translation>
    </message>
    <message>
        <source>%1 works on sbatch&apos;s command line only.</source>
        <translation>%1 wirkt nur in der Befehlszeile von sbatch.</translation>
    </message>
    <message>
        <source>This names a folder, but a log must be a file. The job will fail with no output.</source>
        <translation>Dies nennt einen Ordner, ein Log muss aber eine Datei sein. Der Job wird ohne Ausgabe fehlschlagen.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist here. If the cluster lacks it too, Slurm before 23.02 fails the job with no output.</source>
        <translation>Der Ordner %1 existiert hier nicht. Fehlt er auch auf dem Cluster, schlägt der Job vor Slurm 23.02 ohne Ausgabe fehl.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist. Slurm will try to create it.</source>
        <translation>Der Ordner %1 existiert nicht. Slurm wird versuchen, ihn anzulegen.</translation>
    </message>
    <message>
        <source>The folder %1 does not exist, so the job will fail with no output.</source>
        <translation>Der Ordner %1 existiert nicht, der Job wird also ohne Ausgabe fehlschlagen.</translation>
    </message>
    <message>
        <source>Create the folder</source>
        <translation>Ordner anlegen</translation>
    </message>
    <message>
        <source>Write %1</source>
        <translation>%1 schreiben</translation>
    </message>
    <message>
        <source>%1 expects --%2.</source>
        <translation>%1 erwartet --%2.</translation>
    </message>
    <message>
        <source>Add --%1=%2</source>
        <translation>--%1=%2 hinzufügen</translation>
    </message>
    <message>
        <source>%1 does not want %2 here.</source>
        <translation>Bei %1 ist %2 hier unerwünscht.</translation>
    </message>
    <message>
        <source>%1 does not expect this value for --%2.</source>
        <translation>%1 erwartet diesen Wert für --%2 nicht.</translation>
    </message>
    <message>
        <source>On %1, the account of a GPU job ends in “%2”.</source>
        <translation>Auf %1 endet der Account eines GPU-Jobs auf „%2“.</translation>
    </message>
    <message>
        <source>%1 wants GPUs asked for with --%2.</source>
        <translation>Auf %1 sind GPUs mit --%2 anzufordern.</translation>
    </message>
    <message>
        <source>Use --%1</source>
        <translation>--%1 verwenden</translation>
    </message>
    <message>
        <source>%1 uses VALET, not modules.</source>
        <translation>%1 verwendet VALET, keine Module.</translation>
    </message>
    <message>
        <source>%1 uses modules, not VALET.</source>
        <translation>%1 verwendet Module, nicht VALET.</translation>
    </message>
    <message>
        <source>%1 has no default versions. Name one, as in %2/VERSION.</source>
        <translation>%1 hat keine Standardversionen. Nennen Sie eine, wie in %2/VERSION.</translation>
    </message>
    <message>
        <source>On %1, load %2 before %3.</source>
        <translation>Laden Sie auf %1 %2 vor %3.</translation>
    </message>
    <message>
        <source>Load %1 first</source>
        <translation>Zuerst %1 laden</translation>
    </message>
    <message>
        <source>On %1, srun must repeat the nodes, tasks, CPUs and GPUs.</source>
        <translation>Auf %1 muss srun Knoten, Tasks, CPUs und GPUs erneut angeben.</translation>
    </message>
    <message>
        <source>sbatch does not expand “%1” in a directive, and uses it as it is written.</source>
        <translation>sbatch expandiert „%1“ in einer Direktive nicht, sondern verwendet es wörtlich.</translation>
    </message>
    <message>
        <source>%1 is a placeholder. Put your own value in its place.</source>
        <translation>%1 ist ein Platzhalter. Setzen Sie Ihren eigenen Wert ein.</translation>
    </message>
    <message>
        <source>There must be no space beside the = of %1.</source>
        <translation>Neben dem = von %1 darf kein Leerzeichen stehen.</translation>
    </message>
    <message>
        <source>After a short option such as %1, the = becomes part of the value.</source>
        <translation>Nach einer Kurzoption wie %1 wird das = Teil des Werts.</translation>
    </message>
    <message>
        <source>Use a space</source>
        <translation>Leerzeichen verwenden</translation>
    </message>
    <message>
        <source>--%1 needs two dashes. With one, sbatch reads it as -%2 followed by “%3”.</source>
        <translation>--%1 braucht zwei Striche. Mit einem liest sbatch es als -%2, gefolgt von „%3“.</translation>
    </message>
    <message>
        <source>--%1 needs exactly two dashes.</source>
        <translation>--%1 braucht genau zwei Striche.</translation>
    </message>
    <message>
        <source>This dash is typographic (%1), and not the plain one that sbatch reads.</source>
        <translation>Dieser Strich ist typografisch (%1) und nicht der einfache, den sbatch versteht.</translation>
    </message>
    <message>
        <source>This quote is typographic (%1), so sbatch takes it for a letter.</source>
        <translation>Dieses Anführungszeichen ist typografisch (%1), daher hält sbatch es für einen Buchstaben.</translation>
    </message>
    <message>
        <source>An invisible character (%1) is here, which sbatch takes for a letter.</source>
        <translation>Hier steht ein unsichtbares Zeichen (%1), das sbatch für einen Buchstaben hält.</translation>
    </message>
    <message>
        <source>Use plain characters</source>
        <translation>Einfache Zeichen verwenden</translation>
    </message>
    <message>
        <source>The file is larger than %1, which is sbatch&apos;s limit.</source>
        <translation>Die Datei ist größer als %1, das Limit von sbatch.</translation>
    </message>
    <message>
        <source>Keep data in files of its own, and let the script read them.</source>
        <translation>Legen Sie Daten in eigene Dateien und lassen Sie das Skript sie lesen.</translation>
    </message>
    <message>
        <source>The file is saved as UTF-16, which sbatch cannot read.</source>
        <translation>Die Datei ist als UTF-16 gespeichert, was sbatch nicht lesen kann.</translation>
    </message>
    <message>
        <source>Save it as UTF-8.</source>
        <translation>Speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The file is binary, not a script: it holds a NUL byte.</source>
        <translation>Die Datei ist binär und kein Skript: Sie enthält ein NUL-Byte.</translation>
    </message>
    <message>
        <source>To run a program, write a script that calls it.</source>
        <translation>Um ein Programm auszuführen, schreiben Sie ein Skript, das es aufruft.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>%1 kann nicht gelesen werden: %2.</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>%1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>Apply ShellCheck&apos;s fix</source>
        <translation>Korrektur von ShellCheck anwenden</translation>
    </message>
    <message>
        <source>ShellCheck was not run, because the script is larger than %1.</source>
        <translation>ShellCheck wurde nicht ausgeführt, weil das Skript größer als %1 ist.</translation>
    </message>
    <message>
        <source>ShellCheck failed.</source>
        <translation>ShellCheck ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Each GPU comes with %1 cores and %2 of memory; for more, ask for more GPUs.</source>
        <translation>Zu jeder GPU gehören %1 Kerne und %2 Speicher; für mehr fordern Sie mehr GPUs an.</translation>
    </message>
    <message>
        <source>A template needs a name.</source>
        <translation>Eine Vorlage braucht einen Namen.</translation>
    </message>
    <message>
        <source>There is no site profile “%1”.</source>
        <translation>Es gibt kein Standortprofil „%1“.</translation>
    </message>
    <message>
        <source>Choose one of: %1.</source>
        <translation>Zur Wahl: %1.</translation>
    </message>
    <message>
        <source>must be true or false</source>
        <translation>muss true oder false sein</translation>
    </message>
    <message>
        <source>must be a whole number, 0 or more</source>
        <translation>muss eine ganze Zahl ab 0 sein</translation>
    </message>
    <message>
        <source>must be text in double quotes</source>
        <translation>muss Text in doppelten Anführungszeichen sein</translation>
    </message>
    <message>
        <source>must be a list in [ ]</source>
        <translation>muss eine Liste in [ ] sein</translation>
    </message>
    <message>
        <source>must be an object in { }</source>
        <translation>muss ein Objekt in { } sein</translation>
    </message>
    <message>
        <source>is not a known field. Known here: %1</source>
        <translation>ist kein bekanntes Feld. Hier bekannt: %1</translation>
    </message>
    <message>
        <source>“%1” %2</source>
        <comment>a field, and what is wrong</comment>
        <translation>„%1“ %2</translation>
    </message>
    <message>
        <source>must be one line, with no invisible characters</source>
        <translation>muss eine Zeile ohne unsichtbare Zeichen sein</translation>
    </message>
    <message>
        <source>must be one word of letters, digits and . + : / @ - _</source>
        <translation>muss ein Wort aus Buchstaben, Ziffern und . + : / @ - _ sein</translation>
    </message>
    <message>
        <source>must be a path. It may hold $VARIABLES, but no ~, quotes or commands</source>
        <translation>muss ein Pfad sein. Er darf $VARIABLES enthalten, aber weder ~ noch Anführungszeichen oder Befehle</translation>
    </message>
    <message>
        <source>must be a name of letters, digits and _</source>
        <translation>muss ein Name aus Buchstaben, Ziffern und _ sein</translation>
    </message>
    <message>
        <source>is not a regular expression: %1</source>
        <translation>ist kein regulärer Ausdruck: %1</translation>
    </message>
    <message>
        <source>must be one of: %1</source>
        <translation>muss einer dieser Werte sein: %1</translation>
    </message>
    <message>
        <source>must be lower-case letters, digits and dashes</source>
        <translation>muss aus Kleinbuchstaben, Ziffern und Bindestrichen bestehen</translation>
    </message>
    <message>
        <source>must be a date such as 2026-04-30</source>
        <translation>muss ein Datum wie 2026-04-30 sein</translation>
    </message>
    <message>
        <source>must give at least one CPU and some memory</source>
        <translation>muss mindestens eine CPU und etwas Speicher angeben</translation>
    </message>
    <message>
        <source>does not list %1, which the profile uses</source>
        <translation>führt %1 nicht auf, obwohl das Profil es verwendet</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <comment>a file, and what is wrong</comment>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Correct the profile. Its format is described in docs/site-profiles.md.</source>
        <translation>Korrigieren Sie das Profil. Das Format ist in docs/site-profiles.md beschrieben.</translation>
    </message>
    <message>
        <source>a profile may be at most %1</source>
        <translation>ein Profil darf höchstens %1 groß sein</translation>
    </message>
    <message>
        <source>a profile must be text in UTF-8, not UTF-16 or binary</source>
        <translation>ein Profil muss Text in UTF-8 sein, nicht UTF-16 oder binär</translation>
    </message>
    <message>
        <source>line %1 is not valid JSON: %2</source>
        <translation>Zeile %1 ist kein gültiges JSON: %2</translation>
    </message>
    <message>
        <source>a profile must be one object in { }</source>
        <translation>ein Profil muss ein einzelnes Objekt in { } sein</translation>
    </message>
    <message>
        <source>%1 needs a value for “%2”.</source>
        <translation>%1 braucht einen Wert für „%2“.</translation>
    </message>
    <message>
        <source>Enter one word of letters, digits, dots and dashes.</source>
        <translation>Geben Sie ein Wort aus Buchstaben, Ziffern, Punkten und Bindestrichen ein.</translation>
    </message>
    <message>
        <source>Slurm&apos;s %1 was not found on the cluster.</source>
        <translation>Slurms %1 wurde auf dem Cluster nicht gefunden.</translation>
    </message>
    <message>
        <source>If the site needs it, add a set-up command such as “module load slurm”.</source>
        <translation>Falls der Standort es erfordert, fügen Sie einen Setup-Befehl wie „module load slurm“ hinzu.</translation>
    </message>
    <message>
        <source>Slurm cannot find its configuration.</source>
        <translation>Slurm findet seine Konfiguration nicht.</translation>
    </message>
    <message>
        <source>Add a set-up command such as “export SLURM_CONF=/path/to/slurm.conf”.</source>
        <translation>Fügen Sie einen Setup-Befehl wie „export SLURM_CONF=/path/to/slurm.conf“ hinzu.</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting records.</source>
        <translation>Dieser Cluster führt kein Accounting.</translation>
    </message>
    <message>
        <source>Slurm&apos;s controller did not answer in time.</source>
        <translation>Slurms Controller hat nicht rechtzeitig geantwortet.</translation>
    </message>
    <message>
        <source>It is probably overloaded. Try again in a while.</source>
        <translation>Er ist wahrscheinlich überlastet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>Slurm&apos;s controller cannot be reached.</source>
        <translation>Slurms Controller ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Running jobs go on without it. See the site&apos;s status page.</source>
        <translation>Laufende Jobs laufen ohne ihn weiter. Siehe die Statusseite des Standorts.</translation>
    </message>
    <message>
        <source>Slurm&apos;s accounting database cannot be reached.</source>
        <translation>Slurms Accounting-Datenbank ist nicht erreichbar.</translation>
    </message>
    <message>
        <source>Try again in a while.</source>
        <translation>Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>This site hides its nodes or partitions from users.</source>
        <translation>Dieser Standort verbirgt seine Knoten oder Partitionen vor Benutzern.</translation>
    </message>
    <message>
        <source>Only its administrators can change that, with Slurm&apos;s PrivateData setting.</source>
        <translation>Nur seine Administratoren können das ändern, über Slurms Einstellung PrivateData.</translation>
    </message>
    <message>
        <source>Slurm does not allow you to do that.</source>
        <translation>Slurm erlaubt Ihnen das nicht.</translation>
    </message>
    <message>
        <source>Only administrators can raise a time limit, or act on others&apos; jobs and their own holds.</source>
        <translation>Nur Administratoren können Zeitlimits erhöhen, auf fremde Jobs einwirken oder von ihnen angehaltene freigeben.</translation>
    </message>
    <message>
        <source>The job has already ended, or Slurm does not know it.</source>
        <translation>Der Job ist schon beendet, oder Slurm kennt ihn nicht.</translation>
    </message>
    <message>
        <source>Slurm refused the request.</source>
        <translation>Slurm hat die Anfrage abgelehnt.</translation>
    </message>
    <message>
        <source>%1 ended with exit code %2.</source>
        <translation>%1 endete mit Exit-Code %2.</translation>
    </message>
    <message>
        <source>sbatch did not say whether it made a job.</source>
        <translation>sbatch hat nicht gemeldet, ob es einen Job angelegt hat.</translation>
    </message>
    <message>
        <source>Slurm refused the job.</source>
        <translation>Slurm hat den Job abgelehnt.</translation>
    </message>
    <message>
        <source>Correct the script and submit it again.</source>
        <translation>Korrigieren Sie das Skript und schicken Sie es erneut ab.</translation>
    </message>
    <message>
        <source>Slurm would take the job, but gave no estimate.</source>
        <translation>Slurm würde den Job annehmen, gab aber keine Schätzung ab.</translation>
    </message>
    <message>
        <source>Slurm would refuse the job.</source>
        <translation>Slurm würde den Job ablehnen.</translation>
    </message>
    <message>
        <source>job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>another job of the same name</source>
        <translation>einen anderen gleichnamigen Job</translation>
    </message>
    <message>
        <source>Asks for more time than allowed, so it cannot start</source>
        <translation>Fordert mehr Zeit als erlaubt und kann nicht starten</translation>
    </message>
    <message>
        <source>Asks for more than one job may have, so it cannot start</source>
        <translation>Fordert mehr, als ein Job haben darf, und kann nicht starten</translation>
    </message>
    <message>
        <source>Waits until running jobs have less time left</source>
        <translation>Wartet, bis laufende Jobs weniger Restzeit haben</translation>
    </message>
    <message>
        <source>The allocation of hours is used up</source>
        <translation>Das Stundenkontingent ist aufgebraucht</translation>
    </message>
    <message>
        <source>Asks for less than the QOS requires, so it cannot start</source>
        <translation>Fordert weniger, als die QOS verlangt, und kann nicht starten</translation>
    </message>
    <message>
        <source>At the limit of running jobs</source>
        <translation>Limit laufender Jobs erreicht</translation>
    </message>
    <message>
        <source>At the limit of GPUs in use at once</source>
        <translation>Limit gleichzeitig genutzter GPUs erreicht</translation>
    </message>
    <message>
        <source>At a limit on resources in use at once</source>
        <translation>Limit gleichzeitig genutzter Ressourcen erreicht</translation>
    </message>
    <message>
        <source>Behind higher-priority jobs</source>
        <translation>Hinter Jobs höherer Priorität</translation>
    </message>
    <message>
        <source>Next in line, waiting for free nodes</source>
        <translation>Als Nächster dran, wartet auf freie Knoten</translation>
    </message>
    <message>
        <source>Held until it is released</source>
        <translation>Angehalten bis zur Freigabe</translation>
    </message>
    <message>
        <source>Held by an administrator</source>
        <translation>Von einem Administrator angehalten</translation>
    </message>
    <message>
        <source>Held after being requeued too often</source>
        <translation>Angehalten, da zu oft neu eingereiht</translation>
    </message>
    <message>
        <source>Could not be launched on its node, and is held</source>
        <translation>Konnte auf seinem Knoten nicht starten und ist angehalten</translation>
    </message>
    <message>
        <source>Requeued, and held until it is released</source>
        <translation>Neu eingereiht und bis zur Freigabe angehalten</translation>
    </message>
    <message>
        <source>Waits for its begin time</source>
        <translation>Wartet auf seine Startzeit</translation>
    </message>
    <message>
        <source>Waits for the array&apos;s other tasks</source>
        <translation>Wartet auf die anderen Tasks des Arrays</translation>
    </message>
    <message>
        <source>Nodes that it needs are unavailable</source>
        <translation>Benötigte Knoten sind nicht verfügbar</translation>
    </message>
    <message>
        <source>Nodes that it needs are down or taken</source>
        <translation>Benötigte Knoten sind ausgefallen oder belegt</translation>
    </message>
    <message>
        <source>A node that it needs is down</source>
        <translation>Ein benötigter Knoten ist ausgefallen</translation>
    </message>
    <message>
        <source>Waits for its reservation</source>
        <translation>Wartet auf seine Reservierung</translation>
    </message>
    <message>
        <source>Waits for a software licence</source>
        <translation>Wartet auf eine Softwarelizenz</translation>
    </message>
    <message>
        <source>Asks for more time than the partition allows, so it cannot start</source>
        <translation>Fordert mehr Zeit, als die Partition erlaubt, und kann nicht starten</translation>
    </message>
    <message>
        <source>Asks for a node count that the partition does not allow</source>
        <translation>Fordert eine Knotenzahl, die die Partition nicht erlaubt</translation>
    </message>
    <message>
        <source>Asks for more than the partition has, so it cannot start</source>
        <translation>Fordert mehr, als die Partition hat, und kann nicht starten</translation>
    </message>
    <message>
        <source>The partition is down</source>
        <translation>Die Partition ist außer Betrieb</translation>
    </message>
    <message>
        <source>The partition is closed</source>
        <translation>Die Partition ist geschlossen</translation>
    </message>
    <message>
        <source>No node meets its request, so it cannot start</source>
        <translation>Kein Knoten erfüllt die Anforderung; kann nicht starten</translation>
    </message>
    <message>
        <source>Its account is not valid</source>
        <translation>Sein Account ist ungültig</translation>
    </message>
    <message>
        <source>Its account may not use this partition</source>
        <translation>Sein Account darf diese Partition nicht nutzen</translation>
    </message>
    <message>
        <source>Its QOS is not valid</source>
        <translation>Seine QOS ist ungültig</translation>
    </message>
    <message>
        <source>Its QOS may not use this partition</source>
        <translation>Seine QOS darf diese Partition nicht nutzen</translation>
    </message>
    <message>
        <source>Its nodes are being prepared</source>
        <translation>Seine Knoten werden vorbereitet</translation>
    </message>
    <message>
        <source>Its last run is being cleaned up</source>
        <translation>Sein letzter Lauf wird aufgeräumt</translation>
    </message>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abbruch</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Held</source>
        <translation>Angehalten</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Ending</source>
        <translation>Endet</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Not yet looked at by the scheduler</source>
        <translation>Vom Scheduler noch nicht betrachtet</translation>
    </message>
    <message>
        <source>Waits for %1</source>
        <translation>Wartet auf %1</translation>
    </message>
    <message>
        <source>Reached its time limit</source>
        <translation>Zeitlimit erreicht</translation>
    </message>
    <message>
        <source>Ran out of memory</source>
        <translation>Speicher reichte nicht</translation>
    </message>
    <message>
        <source>A node failed</source>
        <translation>Ein Knoten ist ausgefallen</translation>
    </message>
    <message>
        <source>A node did not boot</source>
        <translation>Ein Knoten ist nicht hochgefahren</translation>
    </message>
    <message>
        <source>Could not finish before its deadline</source>
        <translation>Konnte nicht fristgerecht fertig werden</translation>
    </message>
    <message>
        <source>Left the queue; Slurm has no record of how it ended</source>
        <translation>Nicht mehr in der Warteschlange; Slurm hat keinen Eintrag zu seinem Ende</translation>
    </message>
    <message>
        <source>Ended by signal %1</source>
        <translation>Durch Signal %1 beendet</translation>
    </message>
    <message>
        <source>Exit code %1</source>
        <translation>Exit-Code %1</translation>
    </message>
    <message>
        <source>1 GPU</source>
        <translation>1 GPU</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs</source>
        <translation>
            <numerusform>%n GPU</numerusform>
            <numerusform>%n GPUs</numerusform>
        </translation>
    </message>
    <message>
        <source>squeue listed a job whose id Outrigger cannot read.</source>
        <translation>squeue hat einen Job aufgelistet, dessen ID Outrigger nicht lesen kann.</translation>
    </message>
    <message>
        <source>Please report this, with your Slurm version.</source>
        <translation>Bitte melden Sie das, mit Ihrer Slurm-Version.</translation>
    </message>
    <message>
        <source>Slurm&apos;s answer ended in the middle of a row.</source>
        <translation>Slurms Antwort endete mitten in einer Zeile.</translation>
    </message>
    <message>
        <source>“%1” is not a host name.</source>
        <translation>„%1“ ist kein Hostname.</translation>
    </message>
    <message>
        <source>OpenSSH could not read its settings for %1.</source>
        <translation>OpenSSH konnte seine Einstellungen für %1 nicht lesen.</translation>
    </message>
    <message>
        <source>Correct your ssh config.</source>
        <translation>Korrigieren Sie Ihre ssh-Konfiguration.</translation>
    </message>
    <message>
        <source>The password for %1 could not be saved.</source>
        <translation>Das Passwort für %1 konnte nicht gespeichert werden.</translation>
    </message>
    <message>
        <source>Unlock your keychain, or install one such as GNOME Keyring or KWallet.</source>
        <translation>Entsperren Sie Ihren Schlüsselbund oder installieren Sie einen, etwa GNOME Keyring oder KWallet.</translation>
    </message>
    <message>
        <source>The password for %1 is no longer used, but is still in your keychain.</source>
        <translation>Das Passwort für %1 wird nicht mehr verwendet, liegt aber noch in Ihrem Schlüsselbund.</translation>
    </message>
    <message>
        <source>Remove it there, under the name Outrigger.</source>
        <translation>Entfernen Sie es dort, unter dem Namen Outrigger.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known yet.</source>
        <translation>Der Hostschlüssel von %1 ist noch nicht bekannt.</translation>
    </message>
    <message>
        <source>Your key for %1 needs its passphrase.</source>
        <translation>Ihr Schlüssel für %1 braucht seine Passphrase.</translation>
    </message>
    <message>
        <source>%1 asks for a password or code.</source>
        <translation>%1 fragt nach einem Passwort oder Code.</translation>
    </message>
    <message>
        <source>Log in to answer.</source>
        <translation>Melden Sie sich an, um zu antworten.</translation>
    </message>
    <message>
        <source>Your saved password has been forgotten, so that it cannot lock your account.</source>
        <translation>Ihr gespeichertes Passwort wurde verworfen, damit es Ihr Konto nicht sperren kann.</translation>
    </message>
    <message>
        <source>Password:</source>
        <translation>Passwort:</translation>
    </message>
    <message>
        <source>Your password on %1 has expired.</source>
        <translation>Ihr Passwort auf %1 ist abgelaufen.</translation>
    </message>
    <message>
        <source>Change it with plain ssh, or on the site&apos;s portal.</source>
        <translation>Ändern Sie es direkt mit ssh oder im Portal des Standorts.</translation>
    </message>
    <message>
        <source>That was not accepted. Try again.</source>
        <translation>Das wurde nicht akzeptiert. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The password or code was not accepted.</source>
        <translation>Das Passwort oder der Code wurde nicht akzeptiert.</translation>
    </message>
    <message>
        <source>%1 did not let %2 log in.</source>
        <translation>%1 hat die Anmeldung von %2 abgelehnt.</translation>
    </message>
    <message>
        <source>Check the user name, and that the site has your public key.</source>
        <translation>Prüfen Sie den Benutzernamen und ob der Standort Ihren öffentlichen Schlüssel hat.</translation>
    </message>
    <message>
        <source>It hung up, perhaps after too many tries. If your agent holds many keys, name the right one with IdentityFile and set IdentitiesOnly in your ssh config.</source>
        <translation>Der Server hat getrennt, vielleicht nach zu vielen Versuchen. Hat Ihr Agent viele Schlüssel, nennen Sie in Ihrer ssh-Konfiguration mit IdentityFile den richtigen und setzen Sie IdentitiesOnly.</translation>
    </message>
    <message>
        <source>Check the user name and password. Too many wrong tries can lock your account.</source>
        <translation>Prüfen Sie Benutzernamen und Passwort. Zu viele Fehlversuche können Ihr Konto sperren.</translation>
    </message>
    <message>
        <source>The server does not give terminals to this login.</source>
        <translation>Der Server gibt dieser Anmeldung keine Terminals.</translation>
    </message>
    <message>
        <source>Ask the site&apos;s help desk whether your key is restricted.</source>
        <translation>Fragen Sie den Helpdesk des Standorts, ob Ihr Schlüssel eingeschränkt ist.</translation>
    </message>
    <message>
        <source>The server refused to start a program.</source>
        <translation>Der Server hat den Start eines Programms verweigert.</translation>
    </message>
    <message>
        <source>Check that plain ssh gives you a shell there.</source>
        <translation>Prüfen Sie, ob Sie dort direkt mit ssh eine Shell erhalten.</translation>
    </message>
    <message>
        <source>The tunnel was closed.</source>
        <translation>Der Tunnel wurde geschlossen.</translation>
    </message>
    <message>
        <source>The host key of %1 has been revoked.</source>
        <translation>Der Hostschlüssel von %1 wurde widerrufen.</translation>
    </message>
    <message>
        <source>Do not log in. Tell the site&apos;s help desk.</source>
        <translation>Melden Sie sich nicht an. Informieren Sie den Helpdesk des Standorts.</translation>
    </message>
    <message>
        <source>%1 is revoked in %2.</source>
        <translation>%1 ist in %2 widerrufen.</translation>
    </message>
    <message>
        <source>Could not read the known hosts in %1.</source>
        <translation>Die bekannten Hosts in %1 konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Check the file&apos;s permissions.</source>
        <translation>Prüfen Sie die Rechte der Datei.</translation>
    </message>
    <message>
        <source>You trust a certificate authority for this host.</source>
        <translation>Sie vertrauen für diesen Host einer Zertifizierungsstelle.</translation>
    </message>
    <message>
        <source>The host key of %1 has changed. Someone may be listening in.</source>
        <translation>Der Hostschlüssel von %1 hat sich geändert. Möglicherweise hört jemand mit.</translation>
    </message>
    <message>
        <source>If the site has announced this key, remove the old one and log in again: %1</source>
        <translation>Hat der Standort diesen Schlüssel angekündigt, entfernen Sie den alten und melden Sie sich erneut an: %1</translation>
    </message>
    <message>
        <source>It now shows %1.</source>
        <translation>Er zeigt jetzt %1.</translation>
    </message>
    <message>
        <source>Outrigger cannot check host certificates through a jump host or proxy.</source>
        <translation>Outrigger kann Hostzertifikate nicht über einen Jump-Host oder Proxy prüfen.</translation>
    </message>
    <message>
        <source>Outrigger cannot check host certificates against RevokedHostKeys.</source>
        <translation>Outrigger kann Hostzertifikate nicht mit RevokedHostKeys abgleichen.</translation>
    </message>
    <message>
        <source>It shows no certificate for this key.</source>
        <translation>Er zeigt kein Zertifikat für diesen Schlüssel.</translation>
    </message>
    <message>
        <source>Its certificate is from another authority.</source>
        <translation>Sein Zertifikat stammt von einer anderen Zertifizierungsstelle.</translation>
    </message>
    <message>
        <source>Its certificate is not valid for the name %1.</source>
        <translation>Sein Zertifikat gilt nicht für den Namen %1.</translation>
    </message>
    <message>
        <source>Its certificate has expired, or is not valid yet.</source>
        <translation>Sein Zertifikat ist abgelaufen oder noch nicht gültig.</translation>
    </message>
    <message>
        <source>Could not read the revoked keys in %1.</source>
        <translation>Die widerrufenen Schlüssel in %1 konnten nicht gelesen werden.</translation>
    </message>
    <message>
        <source>Correct RevokedHostKeys in your ssh config.</source>
        <translation>Korrigieren Sie RevokedHostKeys in Ihrer ssh-Konfiguration.</translation>
    </message>
    <message>
        <source>The host key of %1 is not known.</source>
        <translation>Der Hostschlüssel von %1 ist nicht bekannt.</translation>
    </message>
    <message>
        <source>Your ssh config sets StrictHostKeyChecking, so add the key to known_hosts yourself.</source>
        <translation>Ihre ssh-Konfiguration setzt StrictHostKeyChecking. Tragen Sie den Schlüssel daher selbst in known_hosts ein.</translation>
    </message>
    <message>
        <source>It shows %1.</source>
        <translation>Er zeigt %1.</translation>
    </message>
    <message>
        <source>You have not connected to %1 before. Its key is:

%2

Compare that with the fingerprint on the site&apos;s help pages.</source>
        <translation>Sie waren noch nie mit %1 verbunden. Der Schlüssel lautet:

%2

Vergleichen Sie ihn mit dem Fingerabdruck auf den Hilfeseiten des Standorts.</translation>
    </message>
    <message>
        <source>No key was found, in an agent or in a file.</source>
        <translation>Es wurde kein Schlüssel gefunden, weder in einem Agenten noch in einer Datei.</translation>
    </message>
    <message>
        <source>%1 (in the agent)</source>
        <translation>%1 (im Agenten)</translation>
    </message>
    <message>
        <source>Your SSH certificate %1 expired on %2.</source>
        <translation>Ihr SSH-Zertifikat %1 ist am %2 abgelaufen.</translation>
    </message>
    <message>
        <source>Get a new one as the site&apos;s help pages describe, then log in again.</source>
        <translation>Holen Sie ein neues, wie auf den Hilfeseiten des Standorts beschrieben, und melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>Your SSH certificate %1 is not valid before %2.</source>
        <translation>Ihr SSH-Zertifikat %1 gilt erst ab %2.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s clock, or log in after that time.</source>
        <translation>Prüfen Sie die Uhr dieses Computers oder melden Sie sich nach diesem Zeitpunkt an.</translation>
    </message>
    <message>
        <source>Unlock the key %1.</source>
        <translation>Entsperren Sie den Schlüssel %1.</translation>
    </message>
    <message>
        <source>Passphrase:</source>
        <translation>Passphrase:</translation>
    </message>
    <message>
        <source>That passphrase does not unlock %1. Try again.</source>
        <translation>Diese Passphrase entsperrt %1 nicht. Versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The key %1 was not unlocked.</source>
        <translation>Der Schlüssel %1 wurde nicht entsperrt.</translation>
    </message>
    <message>
        <source>The key %1 could not be read.</source>
        <translation>Der Schlüssel %1 konnte nicht gelesen werden.</translation>
    </message>
    <message>
        <source>The key %1 was not accepted.</source>
        <translation>Der Schlüssel %1 wurde nicht akzeptiert.</translation>
    </message>
    <message>
        <source>%1 closed the connection.</source>
        <translation>%1 hat die Verbindung geschlossen.</translation>
    </message>
    <message>
        <source>Check your network or VPN, and the site&apos;s status page.</source>
        <translation>Prüfen Sie Ihr Netzwerk oder VPN und die Statusseite des Standorts.</translation>
    </message>
    <message>
        <source>The login node may be overloaded. Try again in a while.</source>
        <translation>Der Login-Knoten ist vielleicht überlastet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>%1 refused to open another channel.</source>
        <translation>%1 hat einen weiteren Kanal verweigert.</translation>
    </message>
    <message>
        <source>Wait until other work on this cluster has finished.</source>
        <translation>Warten Sie, bis andere Vorgänge auf diesem Cluster fertig sind.</translation>
    </message>
    <message>
        <source>%1 does not allow port forwarding.</source>
        <translation>%1 erlaubt keine Portweiterleitung.</translation>
    </message>
    <message>
        <source>This is the site&apos;s policy. Ask its help desk how to reach services on its nodes.</source>
        <translation>Das ist eine Vorgabe des Standorts. Fragen Sie dessen Helpdesk, wie Dienste auf den Knoten erreichbar sind.</translation>
    </message>
    <message>
        <source>%1 could not connect to %2, port %3.</source>
        <translation>%1 konnte sich nicht mit %2, Port %3, verbinden.</translation>
    </message>
    <message>
        <source>Check that something listens there.</source>
        <translation>Prüfen Sie, ob dort ein Dienst lauscht.</translation>
    </message>
    <message>
        <source>%1 stopped answering.</source>
        <translation>%1 antwortet nicht mehr.</translation>
    </message>
    <message>
        <source>The connection to %1 was closed.</source>
        <translation>Die Verbindung zu %1 wurde geschlossen.</translation>
    </message>
    <message>
        <source>The connection to %1 broke.</source>
        <translation>Die Verbindung zu %1 ist abgerissen.</translation>
    </message>
    <message>
        <source>The server&apos;s answer is not valid SFTP.</source>
        <translation>Die Antwort des Servers ist kein gültiges SFTP.</translation>
    </message>
    <message>
        <source>Check whether the sftp command works with this cluster.</source>
        <translation>Prüfen Sie, ob der Befehl sftp mit diesem Cluster funktioniert.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Diese Datei oder diesen Ordner gibt es nicht.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Ihnen fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>The cluster refused, and SFTP does not say why.</source>
        <translation>Der Cluster hat abgelehnt, und SFTP nennt keinen Grund.</translation>
    </message>
    <message>
        <source>The usual causes are a full quota and a name that is taken.</source>
        <translation>Meist liegt es an einer vollen Quota oder einem schon vergebenen Namen.</translation>
    </message>
    <message>
        <source>The cluster&apos;s file system does not answer.</source>
        <translation>Das Dateisystem des Clusters antwortet nicht.</translation>
    </message>
    <message>
        <source>Check the site&apos;s status page, and try again.</source>
        <translation>Prüfen Sie die Statusseite des Standorts und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The server does not offer SFTP.</source>
        <translation>Der Server bietet kein SFTP an.</translation>
    </message>
    <message>
        <source>Ask the site&apos;s help desk which host is meant for files.</source>
        <translation>Fragen Sie den Helpdesk des Standorts, welcher Host für Dateien vorgesehen ist.</translation>
    </message>
    <message>
        <source>The SFTP server did not answer.</source>
        <translation>Der SFTP-Server hat nicht geantwortet.</translation>
    </message>
    <message>
        <source>Your shell&apos;s start-up files print text, which breaks SFTP.</source>
        <translation>Die Startdateien Ihrer Shell geben Text aus, was SFTP stört.</translation>
    </message>
    <message>
        <source>Make ~/.bashrc print only in interactive shells.</source>
        <translation>Lassen Sie ~/.bashrc nur in interaktiven Shells etwas ausgeben.</translation>
    </message>
    <message>
        <source>The cluster&apos;s SFTP server has ended.</source>
        <translation>Der SFTP-Server des Clusters hat sich beendet.</translation>
    </message>
    <message>
        <source>It has more than %L1 entries.</source>
        <translation>Der Ordner hat mehr als %L1 Einträge.</translation>
    </message>
    <message>
        <source>Use the terminal for a folder this large.</source>
        <translation>Verwenden Sie für so große Ordner das Terminal.</translation>
    </message>
    <message>
        <source>The set-up commands ended the shell or did not finish.</source>
        <translation>Die Setup-Befehle haben die Shell beendet oder wurden nicht fertig.</translation>
    </message>
    <message>
        <source>Edit the cluster, and take out any that exit or wait.</source>
        <translation>Bearbeiten Sie den Cluster und entfernen Sie Befehle, die die Shell beenden oder warten.</translation>
    </message>
    <message>
        <source>Your login shell ended before it ran a command.</source>
        <translation>Ihre Login-Shell endete, bevor sie einen Befehl ausführte.</translation>
    </message>
    <message>
        <source>Your login profile did not finish.</source>
        <translation>Ihr Login-Profil wurde nicht fertig.</translation>
    </message>
    <message>
        <source>A file system may be down, or ~/.bash_profile asks a question or starts another shell.</source>
        <translation>Vielleicht ist ein Dateisystem ausgefallen, oder ~/.bash_profile stellt eine Frage oder startet eine andere Shell.</translation>
    </message>
    <message>
        <source>A command on the cluster printed more than %1.</source>
        <translation>Ein Befehl auf dem Cluster hat mehr als %1 ausgegeben.</translation>
    </message>
    <message>
        <source>Ask for less at once.</source>
        <translation>Fragen Sie weniger auf einmal ab.</translation>
    </message>
    <message>
        <source>The shell on the cluster ended in the middle of a command.</source>
        <translation>Die Shell auf dem Cluster endete mitten in einem Befehl.</translation>
    </message>
    <message>
        <source>The cluster did not finish a command within %1.</source>
        <translation>Der Cluster hat einen Befehl nicht binnen %1 abgeschlossen.</translation>
    </message>
    <message>
        <source>Slurm or a file system may be overloaded. Try again in a while.</source>
        <translation>Slurm oder ein Dateisystem ist vielleicht überlastet. Versuchen Sie es später erneut.</translation>
    </message>
    <message>
        <source>More than %1 cannot be sent to a command.</source>
        <translation>An einen Befehl lassen sich nicht mehr als %1 senden.</translation>
    </message>
    <message>
        <source>A name or argument holds a NUL character.</source>
        <translation>Ein Name oder Argument enthält ein NUL-Zeichen.</translation>
    </message>
    <message>
        <source>Remove it.</source>
        <translation>Entfernen Sie es.</translation>
    </message>
    <message>
        <source>The name %1 was not found.</source>
        <translation>Der Name %1 wurde nicht gefunden.</translation>
    </message>
    <message>
        <source>Check its spelling, your network, and whether the site needs a VPN.</source>
        <translation>Prüfen Sie die Schreibweise, Ihr Netzwerk und ob der Standort ein VPN verlangt.</translation>
    </message>
    <message>
        <source>%1 refused the connection on port %2.</source>
        <translation>%1 hat die Verbindung auf Port %2 abgelehnt.</translation>
    </message>
    <message>
        <source>Check the host and port, and the site&apos;s status page.</source>
        <translation>Prüfen Sie Host und Port sowie die Statusseite des Standorts.</translation>
    </message>
    <message>
        <source>%1 does not answer on port %2.</source>
        <translation>%1 antwortet auf Port %2 nicht.</translation>
    </message>
    <message>
        <source>Check your network, and whether the site needs a VPN.</source>
        <translation>Prüfen Sie Ihr Netzwerk und ob der Standort ein VPN verlangt.</translation>
    </message>
    <message>
        <source>The ProxyJump settings for %1 go round in a circle.</source>
        <translation>Die ProxyJump-Einstellungen für %1 führen im Kreis.</translation>
    </message>
    <message>
        <source>Set “ProxyJump none” for the jump host in your ssh config.</source>
        <translation>Setzen Sie in Ihrer ssh-Konfiguration „ProxyJump none“ für den Jump-Host.</translation>
    </message>
    <message>
        <source>Could not log in to the node %1.</source>
        <translation>Die Anmeldung am Knoten %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The node must take the same SSH key as the login node. If it cannot, turn off sshToNodes in the site&apos;s profile.</source>
        <translation>Der Knoten muss denselben SSH-Schlüssel annehmen wie der Login-Knoten. Geht das nicht, schalten Sie sshToNodes im Standortprofil ab.</translation>
    </message>
    <message>
        <source>Could not agree on encryption with %1.</source>
        <translation>Mit %1 ließ sich keine Verschlüsselung aushandeln.</translation>
    </message>
    <message>
        <source>Check that an SSH server listens on port %1.</source>
        <translation>Prüfen Sie, ob auf Port %1 ein SSH-Server lauscht.</translation>
    </message>
    <message>
        <source>Not logged in to %1.</source>
        <translation>Nicht bei %1 angemeldet.</translation>
    </message>
    <message>
        <source>Could not use the database %1.</source>
        <translation>Die Datenbank %1 konnte nicht verwendet werden.</translation>
    </message>
    <message>
        <source>Free some space on that disk.</source>
        <translation>Schaffen Sie Platz auf diesem Datenträger.</translation>
    </message>
    <message>
        <source>Check that you can write to it. If it is damaged, move it away to start afresh.</source>
        <translation>Prüfen Sie, ob Sie sie beschreiben dürfen. Ist sie beschädigt, verschieben Sie sie, um neu zu beginnen.</translation>
    </message>
    <message>
        <source>Could not open the database %1.</source>
        <translation>Die Datenbank %1 konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Check that you can write to its folder.</source>
        <translation>Prüfen Sie, ob Sie in ihren Ordner schreiben dürfen.</translation>
    </message>
    <message>
        <source>%1 was written by a newer Outrigger, and has been left as it is.</source>
        <translation>%1 stammt von einem neueren Outrigger und wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Update Outrigger, or give another folder with --data-dir.</source>
        <translation>Aktualisieren Sie Outrigger oder geben Sie mit --data-dir einen anderen Ordner an.</translation>
    </message>
    <message>
        <source>Slurm could not read this request.</source>
        <translation>Slurm konnte diese Anforderung nicht lesen.</translation>
    </message>
    <message>
        <source>Correct it, or clear the field.</source>
        <translation>Korrigieren Sie sie oder leeren Sie das Feld.</translation>
    </message>
    <message>
        <source>Port %1 on this computer is taken by another program.</source>
        <translation>Port %1 auf diesem Computer ist von einem anderen Programm belegt.</translation>
    </message>
    <message>
        <source>Close that program, which may be another Outrigger, or use another port.</source>
        <translation>Schließen Sie dieses Programm (vielleicht ein weiteres Outrigger) oder verwenden Sie einen anderen Port.</translation>
    </message>
    <message>
        <source>Could not listen on port %1 of this computer.</source>
        <translation>Port %1 dieses Computers konnte nicht geöffnet werden.</translation>
    </message>
    <message>
        <source>Use another port, above 1023.</source>
        <translation>Verwenden Sie einen anderen Port über 1023.</translation>
    </message>
    <message>
        <source>Other users of the cluster can reach this port too. If the service has no password, they can use it.</source>
        <translation>Auch andere Benutzer des Clusters erreichen diesen Port. Hat der Dienst kein Passwort, können sie ihn nutzen.</translation>
    </message>
    <message>
        <source>The script is larger than %1.</source>
        <translation>Das Skript ist größer als %1.</translation>
    </message>
    <message>
        <source>Move its data to a file of its own.</source>
        <translation>Verschieben Sie seine Daten in eine eigene Datei.</translation>
    </message>
    <message>
        <source>The script holds NUL bytes: it is a binary file, or saved as UTF-16.</source>
        <translation>Das Skript enthält NUL-Bytes: Es ist eine Binärdatei oder als UTF-16 gespeichert.</translation>
    </message>
    <message>
        <source>Save it as UTF-8 text.</source>
        <translation>Speichern Sie es als UTF-8-Text.</translation>
    </message>
    <message>
        <source>Your jobs can now use it, until a check finds the fault again.</source>
        <translation>Ihre Jobs können sie jetzt nutzen, bis eine Prüfung den Fehler erneut findet.</translation>
    </message>
    <message>
        <source>New jobs stay off %1, because of faulty %2. To keep your waiting jobs off it too, run: %3</source>
        <translation>Neue Jobs lassen %1 aus, wegen der defekten %2. Um auch Ihre wartenden Jobs davon fernzuhalten, führen Sie aus: %3</translation>
    </message>
    <message>
        <source>The results of some checks have not been read yet. Read them with check --resume.</source>
        <translation>Die Ergebnisse einiger Prüfungen wurden noch nicht gelesen. Lesen Sie sie mit check --resume.</translation>
    </message>
    <message>
        <source>Use these nodes again, even those with a faulty GPU.</source>
        <translation>Diese Knoten wieder nutzen, auch solche mit defekter GPU.</translation>
    </message>
    <message>
        <source>--resume and --cancel concern all checks under way, and take no nodes.</source>
        <translation>--resume und --cancel betreffen alle laufenden Prüfungen und nehmen keine Knoten an.</translation>
    </message>
    <message>
        <source>No check is under way.</source>
        <translation>Es läuft keine Prüfung.</translation>
    </message>
    <message>
        <source>The checks outlive this command: --resume goes on with them, and --cancel ends them.</source>
        <translation>Die Prüfungen überdauern diesen Befehl: --resume setzt sie fort, --cancel beendet sie.</translation>
    </message>
    <message>
        <source>The features to ask for, where the site demands them.</source>
        <translation>Die anzufordernden Merkmale, sofern der Standort sie verlangt.</translation>
    </message>
    <message>
        <source>Go on with the checks under way, and wait for them.</source>
        <translation>Laufende Prüfungen fortsetzen und auf sie warten.</translation>
    </message>
    <message>
        <source>End the checks under way, and cancel their jobs.</source>
        <translation>Laufende Prüfungen beenden und ihre Jobs abbrechen.</translation>
    </message>
    <message>
        <source>Show what is known of the nodes, and run nothing.</source>
        <translation>Anzeigen, was über die Knoten bekannt ist, nichts ausführen.</translation>
    </message>
    <message>
        <source>Checked on %1</source>
        <translation>Geprüft am %1</translation>
    </message>
    <message>
        <source>The current folder no longer exists.</source>
        <translation>Der aktuelle Ordner existiert nicht mehr.</translation>
    </message>
    <message>
        <source>Change to another folder.</source>
        <translation>Wechseln Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Replacing these files:</source>
        <translation>Diese Dateien werden ersetzt:</translation>
    </message>
    <message>
        <source>The tunnel is closed, since its address could not be printed.</source>
        <translation>Der Tunnel wurde geschlossen, da sich seine Adresse nicht ausgeben ließ.</translation>
    </message>
    <message>
        <source>It went to the Slurm cluster %1. Its full id is %2.</source>
        <translation>Er ging an den Slurm-Cluster %1. Seine vollständige ID ist %2.</translation>
    </message>
    <message>
        <source>The job was submitted, as job %1.</source>
        <translation>Der Job wurde als Job %1 abgeschickt.</translation>
    </message>
    <message>
        <source>Do not ask about its cost or its warnings, even on a terminal.</source>
        <translation>Nicht wegen Kosten oder Warnungen nachfragen, auch nicht im Terminal.</translation>
    </message>
    <message>
        <source>Accounts, limits or maintenance were not checked: %1</source>
        <translation>Accounts, Limits oder Wartungen wurden nicht geprüft: %1</translation>
    </message>
    <message>
        <source>Job %1 never ran, so it has no log.</source>
        <translation>Job %1 ist nie gelaufen und hat daher kein Log.</translation>
    </message>
    <message>
        <source>Job %1 is an array. Name one task, such as %2.</source>
        <translation>Job %1 ist ein Array. Nennen Sie einen Task, etwa %2.</translation>
    </message>
    <message>
        <source>The output could not be written: %1.</source>
        <translation>Die Ausgabe konnte nicht geschrieben werden: %1.</translation>
    </message>
    <message>
        <source>What was written is incomplete. Free some space, or send it elsewhere.</source>
        <translation>Das Geschriebene ist unvollständig. Schaffen Sie Platz oder leiten Sie die Ausgabe woandershin.</translation>
    </message>
    <message>
        <source>Submit it anyway?</source>
        <translation>Trotzdem abschicken?</translation>
    </message>
    <message>
        <source>Your avoided nodes will be added to those in %1, if that is a file on the cluster.</source>
        <translation>Ihre gemiedenen Knoten werden zu denen in %1 hinzugefügt, sofern das eine Datei auf dem Cluster ist.</translation>
    </message>
    <message>
        <source>A check found a faulty GPU</source>
        <translation>Eine Prüfung hat eine defekte GPU gefunden</translation>
    </message>
    <message>
        <source>A check found GPU %1 faulty</source>
        <translation>Eine Prüfung hat GPU %1 als defekt erkannt</translation>
    </message>
    <message>
        <source>The answer to “%1” is not what was asked for.</source>
        <translation>Die Antwort auf „%1“ ist nicht das, was abgefragt wurde.</translation>
    </message>
    <message>
        <source>%1 has been written since this job ended, by the later job %2 (%3).</source>
        <translation>%1 wurde seit dem Ende dieses Jobs vom späteren Job %2 (%3) beschrieben.</translation>
    </message>
    <message>
        <source>Slurm cluster %1: %2</source>
        <translation>Slurm-Cluster %1: %2</translation>
    </message>
    <message>
        <source>Job %1 has left the queue, so nothing was done.</source>
        <translation>Job %1 hat die Warteschlange verlassen, daher wurde nichts getan.</translation>
    </message>
    <message>
        <source>Its id may now be another job&apos;s. Choose again from the list as it is now.</source>
        <translation>Seine ID gehört jetzt vielleicht einem anderen Job. Wählen Sie erneut aus der aktuellen Liste.</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>You have a job %1 on more than one Slurm cluster.</source>
        <translation>Sie haben auf mehreren Slurm-Clustern einen Job %1.</translation>
    </message>
    <message>
        <source>Name the one that you mean: %1.</source>
        <translation>Nennen Sie den gemeinten: %1.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>The job was not submitted.</source>
        <translation>Der Job wurde nicht abgeschickt.</translation>
    </message>
    <message>
        <source>Check that you may write there and that the disk has space, or choose another place.</source>
        <translation>Prüfen Sie, ob Sie dort schreiben dürfen und der Datenträger Platz hat, oder wählen Sie einen anderen Ort.</translation>
    </message>
    <message>
        <source>It may be damaged. The whole new content is in %1.</source>
        <translation>Die Datei ist vielleicht beschädigt. Der vollständige neue Inhalt liegt in %1.</translation>
    </message>
    <message>
        <source>Cannot write %1: it is not a regular file.</source>
        <translation>%1 lässt sich nicht schreiben: Es ist keine reguläre Datei.</translation>
    </message>
    <message>
        <source>The job ended with exit code %1 or %2</source>
        <translation>Der Job endete mit Exit-Code %1 oder %2</translation>
    </message>
    <message>
        <source>Accounting in this version of Slurm does not tell the two apart.</source>
        <translation>Das Accounting dieser Slurm-Version unterscheidet die beiden nicht.</translation>
    </message>
    <message>
        <source>%1 differs from the script of this job.</source>
        <translation>%1 weicht vom Skript dieses Jobs ab.</translation>
    </message>
    <message>
        <source>It is left as it is. Make this change there yourself, if it is still needed.</source>
        <translation>Die Datei bleibt unverändert. Nehmen Sie diese Änderung dort selbst vor, falls sie noch nötig ist.</translation>
    </message>
    <message>
        <source>%1 on this computer</source>
        <translation>%1 auf diesem Computer</translation>
    </message>
    <message>
        <source>The cluster that holds %1 has been removed.</source>
        <translation>Der Cluster, auf dem %1 liegt, wurde entfernt.</translation>
    </message>
    <message>
        <source>This change is still running.</source>
        <translation>Diese Änderung läuft noch.</translation>
    </message>
    <message>
        <source>Wait for it to end.</source>
        <translation>Warten Sie, bis sie beendet ist.</translation>
    </message>
    <message>
        <source>This change has been undone, made final or forgotten meanwhile.</source>
        <translation>Diese Änderung wurde inzwischen rückgängig gemacht, endgültig übernommen oder vergessen.</translation>
    </message>
    <message>
        <source>Look at it again in the Changes tab.</source>
        <translation>Sehen Sie sie sich im Tab „Änderungen“ erneut an.</translation>
    </message>
    <message>
        <source>The environment&apos;s packages go back to what they were before this fix, unless you have changed them since.</source>
        <translation>Die Pakete der Umgebung werden auf den Stand vor dieser Korrektur zurückgesetzt, sofern Sie sie seitdem nicht geändert haben.</translation>
    </message>
    <message>
        <source>%1 is deleted, unless you have added to it or changed it.</source>
        <translation>%1 wird gelöscht, sofern Sie dort nichts hinzugefügt oder geändert haben.</translation>
    </message>
    <message>
        <source>The kernel is removed, and so are any packages that were installed for it.</source>
        <translation>Der Kernel wird entfernt, ebenso alle Pakete, die für ihn installiert wurden.</translation>
    </message>
    <message>
        <source>The packages that this fix changes go back to what they were. Those that you install later stay.</source>
        <translation>Die Pakete, die diese Korrektur ändert, werden auf den vorigen Stand zurückgesetzt. Später von Ihnen installierte bleiben.</translation>
    </message>
    <message>
        <source>Set PYTHONNOUSERSITE in %1. First install properly what you import from there, or name it as not needed (* for all).</source>
        <translation>Setzen Sie PYTHONNOUSERSITE in %1. Installieren Sie zuvor richtig, was Sie von dort importieren, oder geben Sie es als nicht benötigt an (* für alles).</translation>
    </message>
    <message>
        <source>Modules not needed</source>
        <translation>Nicht benötigte Module</translation>
    </message>
    <message>
        <source>This venv cannot import the loaded module&apos;s PyTorch.</source>
        <translation>Dieses venv kann das PyTorch des geladenen Moduls nicht importieren.</translation>
    </message>
    <message>
        <source>Choose the module or container that it was made with, and examine it again.</source>
        <translation>Wählen Sie das Modul oder den Container, womit es erstellt wurde, und untersuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>%1 is deleted, unless you have changed or replaced it.</source>
        <translation>%1 wird gelöscht, sofern Sie es nicht geändert oder ersetzt haben.</translation>
    </message>
    <message>
        <source>It moves back into the home folder, just as it is by then.</source>
        <translation>Er wird in den Home-Ordner zurückverschoben, so wie er dann ist.</translation>
    </message>
    <message>
        <source>Something else changed its partial file. Copy it again.</source>
        <translation>Etwas anderes hat die Teildatei geändert. Kopieren Sie die Datei erneut.</translation>
    </message>
    <message>
        <source>It is still being written. Copy it again when it is finished.</source>
        <translation>Die Datei wird noch geschrieben. Kopieren Sie sie erneut, wenn sie fertig ist.</translation>
    </message>
    <message>
        <source>It is the same file as %1, which has another source.</source>
        <translation>Es ist dieselbe Datei wie %1, die eine andere Quelle hat.</translation>
    </message>
    <message>
        <source>It was rewritten while it was being copied. Copy it again when it is finished.</source>
        <translation>Die Datei wurde während des Kopierens neu geschrieben. Kopieren Sie sie erneut, wenn sie fertig ist.</translation>
    </message>
    <message>
        <source>It is a link that may lead out of the folder. Download this folder by itself.</source>
        <translation>Dieser Link führt vielleicht aus dem Ordner hinaus. Laden Sie diesen Ordner einzeln herunter.</translation>
    </message>
    <message>
        <source>Nothing was copied, since %1 and %2 would both become %3.</source>
        <translation>Es wurde nichts kopiert, da %1 und %2 beide zu %3 würden.</translation>
    </message>
    <message>
        <source>Copy them one at a time, to different names or folders.</source>
        <translation>Kopieren Sie sie einzeln, unter verschiedenen Namen oder in verschiedene Ordner.</translation>
    </message>
    <message>
        <source>A file has this folder&apos;s name.</source>
        <translation>Eine Datei hat den Namen dieses Ordners.</translation>
    </message>
    <message>
        <source>A command that the copy needs failed on %1.</source>
        <translation>Ein zum Kopieren nötiger Befehl ist auf %1 fehlgeschlagen.</translation>
    </message>
    <message>
        <source>A command that the copy needs failed on this computer.</source>
        <translation>Ein zum Kopieren nötiger Befehl ist auf diesem Computer fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It has hard links, and a separate file could not be given its owner, group and ACL. Copy this file by itself to replace it under all its names.</source>
        <translation>Die Datei hat Hardlinks, und ihr Besitzer, ihre Gruppe und ihre ACL ließen sich nicht auf eine separate Datei übertragen. Kopieren Sie diese Datei einzeln, um sie unter all ihren Namen zu ersetzen.</translation>
    </message>
    <message>
        <source>It could not be replaced, and is as it was. %1</source>
        <translation>Die Datei ließ sich nicht ersetzen und ist unverändert. %1</translation>
    </message>
    <message>
        <source>It was only partly overwritten, so copy it again. %1</source>
        <translation>Die Datei wurde nur teilweise überschrieben, kopieren Sie sie daher erneut. %1</translation>
    </message>
    <message>
        <source>Something else wrote to it during the copy, so it was kept. Copy again to compare the two.</source>
        <translation>Etwas anderes hat während des Kopierens in die Datei geschrieben, daher wurde sie behalten. Kopieren Sie erneut, um beide zu vergleichen.</translation>
    </message>
    <message>
        <source>It is write-protected. To replace it, make it writable first.</source>
        <translation>Die Datei ist schreibgeschützt. Um sie zu ersetzen, heben Sie zuerst den Schreibschutz auf.</translation>
    </message>
    <message>
        <source>Same date</source>
        <translation>Gleiches Datum</translation>
    </message>
    <message>
        <source>Newer on %1</source>
        <translation>Neuer auf %1</translation>
    </message>
    <message>
        <source>Newer on this computer</source>
        <translation>Neuer auf diesem Computer</translation>
    </message>
    <message>
        <source>Submit this job to %1?</source>
        <translation>Diesen Job an %1 abschicken?</translation>
    </message>
    <message>
        <source>Submit anyway</source>
        <translation>Trotzdem abschicken</translation>
    </message>
    <message>
        <source>Do not submit</source>
        <translation>Nicht abschicken</translation>
    </message>
    <message>
        <source>%1 in %2 attempts</source>
        <translation>%1 in %2 Versuchen</translation>
    </message>
    <message>
        <source>%1 in the last attempt, %2 in all</source>
        <translation>%1 im letzten Versuch, %2 insgesamt</translation>
    </message>
    <message>
        <source>It stays off your avoided nodes, unless its --nodelist names them or too few others suit it.</source>
        <translation>Er lässt Ihre gemiedenen Knoten aus, außer seine --nodelist nennt sie oder zu wenige andere passen.</translation>
    </message>
    <message>
        <source>GPU %1 of %2</source>
        <translation>GPU %1 von %2</translation>
    </message>
    <message>
        <source>GPU of %1</source>
        <translation>GPU von %1</translation>
    </message>
    <message>
        <source>Ran on faulty %1</source>
        <translation>Lief auf der defekten %1</translation>
    </message>
    <message>
        <source>May have run on faulty %1</source>
        <translation>Lief vielleicht auf der defekten %1</translation>
    </message>
    <message>
        <source>Runs on faulty %1</source>
        <translation>Läuft auf der defekten %1</translation>
    </message>
    <message>
        <source>May be running on faulty %1</source>
        <translation>Läuft vielleicht auf der defekten %1</translation>
    </message>
    <message>
        <source>An earlier attempt ran on faulty %1</source>
        <translation>Ein früherer Versuch lief auf der defekten %1</translation>
    </message>
    <message>
        <source>An earlier attempt may have run on faulty %1</source>
        <translation>Ein früherer Versuch lief vielleicht auf der defekten %1</translation>
    </message>
    <message>
        <source>A check found that GPU faulty on %1.</source>
        <translation>Eine Prüfung hat diese GPU am %1 als defekt erkannt.</translation>
    </message>
    <message>
        <source>It last passed one on %1.</source>
        <translation>Zuletzt hat sie am %1 eine bestanden.</translation>
    </message>
    <message>
        <source>It is not known whether that GPU was among the job&apos;s.</source>
        <translation>Ob diese GPU zu denen des Jobs gehörte, ist unbekannt.</translation>
    </message>
    <message>
        <source>The job&apos;s results may be wrong. Cancel it, and run it again on another node.</source>
        <translation>Die Ergebnisse des Jobs können falsch sein. Brechen Sie ihn ab und führen Sie ihn auf einem anderen Knoten erneut aus.</translation>
    </message>
    <message>
        <source>The job&apos;s results may be wrong. Run it again on another node.</source>
        <translation>Die Ergebnisse des Jobs können falsch sein. Führen Sie ihn auf einem anderen Knoten erneut aus.</translation>
    </message>
    <message>
        <source>The set-up failed, so nothing was checked</source>
        <translation>Das Setup ist fehlgeschlagen, daher wurde nichts geprüft</translation>
    </message>
    <message>
        <source>Correct the set-up command, the prefix or the site profile&apos;s modules, and check again.</source>
        <translation>Korrigieren Sie den Setup-Befehl, das Präfix oder die Module des Standortprofils und prüfen Sie erneut.</translation>
    </message>
    <message>
        <source>A GPU&apos;s device is missing</source>
        <translation>Das Gerät einer GPU fehlt</translation>
    </message>
    <message>
        <source>Jobs cannot use that GPU. Keep your jobs off the node, and send the report to the cluster&apos;s support.</source>
        <translation>Jobs können diese GPU nicht nutzen. Halten Sie Ihre Jobs von dem Knoten fern und senden Sie den Bericht an den Support des Clusters.</translation>
    </message>
    <message>
        <source>Keep your jobs off the node, and send the report to the cluster&apos;s support.</source>
        <translation>Halten Sie Ihre Jobs von dem Knoten fern und senden Sie den Bericht an den Support des Clusters.</translation>
    </message>
    <message>
        <source>It lacks the feature %1.</source>
        <translation>Ihm fehlt das Merkmal %1.</translation>
    </message>
    <message>
        <source>At most %1 nodes can be checked at once.</source>
        <translation>Es lassen sich höchstens %1 Knoten zugleich prüfen.</translation>
    </message>
    <message>
        <source>The probe ended without a verdict.</source>
        <translation>Das Prüfprogramm endete ohne Urteil.</translation>
    </message>
    <message>
        <source>This Jupyter ignored its address or its encryption, so nothing was sent to it.</source>
        <translation>Dieses Jupyter hat seine Adresse oder seine Verschlüsselung ignoriert, daher wurde nichts dorthin gesendet.</translation>
    </message>
    <message>
        <source>Stop this notebook. If Jupyter is started by a wrapper, choose an environment that has Jupyter itself.</source>
        <translation>Stoppen Sie dieses Notebook. Wird Jupyter von einem Wrapper gestartet, wählen Sie eine Umgebung, die Jupyter selbst enthält.</translation>
    </message>
    <message>
        <source>The notebook was not started: no key could be made to encrypt its connection.</source>
        <translation>Das Notebook wurde nicht gestartet: Es ließ sich kein Schlüssel zum Verschlüsseln der Verbindung erzeugen.</translation>
    </message>
    <message>
        <source>Check this computer&apos;s OpenSSL settings.</source>
        <translation>Prüfen Sie die OpenSSL-Einstellungen dieses Computers.</translation>
    </message>
    <message>
        <source>It is billed for whole nodes, whose GPUs are not known.</source>
        <translation>Für ihn werden ganze Knoten abgerechnet, deren GPUs unbekannt sind.</translation>
    </message>
    <message>
        <source>Its nodes are listed in a file.</source>
        <translation>Seine Knoten stehen in einer Datei.</translation>
    </message>
    <message>
        <source>It has no time limit, and nor has its partition.</source>
        <translation>Er hat kein Zeitlimit, seine Partition auch nicht.</translation>
    </message>
    <message>
        <source>It has no time limit, and its partition&apos;s is not known.</source>
        <translation>Er hat kein Zeitlimit, und das seiner Partition ist unbekannt.</translation>
    </message>
    <message>
        <source>Its request cannot be read.</source>
        <translation>Seine Anforderung lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>GPU-hours unknown</source>
        <translation>GPU-Stunden unbekannt</translation>
    </message>
    <message>
        <source>No GPU</source>
        <translation>Keine GPU</translation>
    </message>
    <message>
        <source>Up to 1 GPU-hour</source>
        <translation>Bis zu 1 GPU-Stunde</translation>
    </message>
    <message>
        <source>Up to %1 GPU-hours</source>
        <translation>Bis zu %1 GPU-Stunden</translation>
    </message>
    <message>
        <source>Its GPU-hours are unknown.</source>
        <translation>Seine GPU-Stunden sind unbekannt.</translation>
    </message>
    <message>
        <source>The script has no command, so the job would do nothing.</source>
        <translation>Das Skript enthält keinen Befehl, der Job würde also nichts tun.</translation>
    </message>
    <message>
        <source>The job will fail with no output.</source>
        <translation>Der Job wird ohne Ausgabe fehlschlagen.</translation>
    </message>
    <message>
        <source>%1 becomes %2.</source>
        <translation>%1 wird zu %2.</translation>
    </message>
    <message>
        <source>It sets no time limit of its own, and the two clusters may give it different ones.</source>
        <translation>Es setzt kein eigenes Zeitlimit, und die beiden Cluster vergeben vielleicht verschiedene.</translation>
    </message>
    <message>
        <source>It sets no time limit, so it gets the partition&apos;s: %2 instead of %1.</source>
        <translation>Es setzt kein Zeitlimit und erhält daher das der Partition: %2 statt %1.</translation>
    </message>
    <message>
        <source>The time limit is cut from %1 to %2, the most that the partition allows.</source>
        <translation>Das Zeitlimit wird von %1 auf %2 gekürzt, das Maximum der Partition.</translation>
    </message>
    <message>
        <source>The time limit grows from %1 to %2.</source>
        <translation>Das Zeitlimit steigt von %1 auf %2.</translation>
    </message>
    <message>
        <source>%1 is removed.</source>
        <translation>%1 wird entfernt.</translation>
    </message>
    <message>
        <source>%1 is added.</source>
        <translation>%1 wird hinzugefügt.</translation>
    </message>
    <message>
        <source>Part %1: %2</source>
        <translation>Teil %1: %2</translation>
    </message>
    <message>
        <source>Let the script read it from a file that only you can open.</source>
        <translation>Lassen Sie das Skript es aus einer Datei lesen, die nur Sie öffnen können.</translation>
    </message>
    <message>
        <source>Argument %1 looks like a token or password. Other users can read arguments with scontrol.</source>
        <translation>Argument %1 sieht nach einem Token oder Passwort aus. Andere Benutzer können Argumente mit scontrol lesen.</translation>
    </message>
    <message>
        <source>An sbatch option looks like a token or password. Slurm records options where others may read them.</source>
        <translation>Eine sbatch-Option sieht nach einem Token oder Passwort aus. Slurm speichert Optionen dort, wo andere sie vielleicht lesen können.</translation>
    </message>
    <message>
        <source>That Slurm cluster cannot be reached from this login, or does not exist.</source>
        <translation>Dieser Slurm-Cluster ist von diesem Login aus nicht erreichbar oder existiert nicht.</translation>
    </message>
    <message>
        <source>“sacctmgr list clusters” lists those that there are.</source>
        <translation>„sacctmgr list clusters“ listet die vorhandenen auf.</translation>
    </message>
    <message>
        <source>Slurm&apos;s sacctmgr listed no account of yours.</source>
        <translation>Slurms sacctmgr hat keinen Account von Ihnen aufgeführt.</translation>
    </message>
    <message>
        <source>Try again in a while. If it stays so, ask the site for an account.</source>
        <translation>Versuchen Sie es später erneut. Bleibt es dabei, bitten Sie den Standort um einen Account.</translation>
    </message>
    <message>
        <source>Slurm&apos;s sacctmgr listed no QOS.</source>
        <translation>Slurms sacctmgr hat keine QOS aufgeführt.</translation>
    </message>
    <message>
        <source>Slurm&apos;s sinfo listed no nodes.</source>
        <translation>Slurms sinfo hat keine Knoten aufgeführt.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>Neu eingereiht</translation>
    </message>
    <message>
        <source>Resized</source>
        <translation>Größe geändert</translation>
    </message>
    <message>
        <source>%1 did not answer with a list of jobs.</source>
        <translation>%1 hat nicht mit einer Jobliste geantwortet.</translation>
    </message>
    <message>
        <source>Try again. If it goes on, see what %1 prints in a terminal.</source>
        <translation>Versuchen Sie es erneut. Bleibt es dabei, sehen Sie nach, was %1 in einem Terminal ausgibt.</translation>
    </message>
    <message>
        <source>What listens on port %1 of %2 did not prove that it is your job, so nothing was sent to it.</source>
        <translation>Was auf Port %1 von %2 lauscht, hat sich nicht als Ihr Job ausgewiesen, daher wurde nichts dorthin gesendet.</translation>
    </message>
    <message>
        <source>If this goes on, stop the job and start a new one.</source>
        <translation>Bleibt es dabei, stoppen Sie den Job und starten Sie einen neuen.</translation>
    </message>
    <message>
        <source>You avoid %1, but the job&apos;s --nodelist asks for it.</source>
        <translation>Sie meiden %1, aber die --nodelist des Jobs fordert das an.</translation>
    </message>
    <message>
        <source>Add an nn.Linear shape to the PyTorch check.</source>
        <translation>Der PyTorch-Prüfung eine nn.Linear-Form hinzufügen.</translation>
    </message>
    <message>
        <source>An earlier submission of %1 was interrupted. It became job %2.</source>
        <translation>Ein früheres Abschicken von %1 wurde unterbrochen. Daraus wurde Job %2.</translation>
    </message>
    <message>
        <source>An earlier submission of %1 was interrupted. %2</source>
        <translation>Ein früheres Abschicken von %1 wurde unterbrochen. %2</translation>
    </message>
    <message>
        <source>CANNOT START. %1. %2</source>
        <translation>KANN NICHT STARTEN. %1. %2</translation>
    </message>
    <message>
        <source>%1 cannot start</source>
        <translation>%1 nicht startfähig</translation>
    </message>
    <message>
        <source>Not submitted: sbatch would refuse it for 1 error</source>
        <translation>Nicht abgeschickt: sbatch würde es wegen 1 Fehler ablehnen</translation>
    </message>
    <message numerus="yes">
        <source>Not submitted: sbatch would refuse it for %n errors</source>
        <translation>
            <numerusform>Nicht abgeschickt: sbatch würde es wegen %n Fehler ablehnen</numerusform>
            <numerusform>Nicht abgeschickt: sbatch würde es wegen %n Fehlern ablehnen</numerusform>
        </translation>
    </message>
    <message>
        <source>Without %1, too few nodes are left for this job.</source>
        <translation>Ohne %1 bleiben zu wenige Knoten für diesen Job.</translation>
    </message>
    <message>
        <source>It was not submitted. Stop avoiding some of them, or choose another partition.</source>
        <translation>Er wurde nicht abgeschickt. Meiden Sie einige davon nicht mehr oder wählen Sie eine andere Partition.</translation>
    </message>
    <message>
        <source>Write each step to standard error, with secrets masked.</source>
        <translation>Jeden Schritt auf die Standardfehlerausgabe schreiben, mit verdeckten Geheimnissen.</translation>
    </message>
    <message>
        <source>The script no longer waits for jobs that have ended.</source>
        <translation>Das Skript wartet nicht mehr auf beendete Jobs.</translation>
    </message>
    <message>
        <source>This link would point to a file that was not copied.</source>
        <translation>Dieser Link würde auf eine Datei zeigen, die nicht kopiert wurde.</translation>
    </message>
    <message>
        <source>The file is still growing, so the copy lacks its newest data.</source>
        <translation>Die Datei wächst noch, daher fehlen der Kopie die neuesten Daten.</translation>
    </message>
    <message>
        <source>Through a linked folder, this path leads to %1. If you mean that file, name its folder as the target.</source>
        <translation>Über einen verlinkten Ordner führt dieser Pfad zu %1. Wenn Sie diese Datei meinen, geben Sie ihren Ordner als Ziel an.</translation>
    </message>
    <message>
        <source>Will not start</source>
        <translation>Wird nicht starten</translation>
    </message>
    <message>
        <source>Several GPUs gave the same wrong results</source>
        <translation>Mehrere GPUs lieferten dieselben falschen Ergebnisse</translation>
    </message>
    <message>
        <source>Wrong results from an unknown part of the GPU</source>
        <translation>Falsche Ergebnisse aus einem unbekannten Teil der GPU</translation>
    </message>
    <message>
        <source>Fails for your account</source>
        <translation>Schlägt für Ihr Konto fehl</translation>
    </message>
    <message>
        <source>The script of job %1 is no longer available.</source>
        <translation>Das Skript von Job %1 ist nicht mehr verfügbar.</translation>
    </message>
    <message>
        <source>%1 is left out, since job %2 has ended or failed.</source>
        <translation>%1 entfällt, da Job %2 beendet oder fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>%1 is left out, since one of its alternatives has been met.</source>
        <translation>%1 entfällt, da eine der Alternativen erfüllt ist.</translation>
    </message>
    <message>
        <source>Could not look for the job&apos;s log.</source>
        <translation>Das Log des Jobs konnte nicht gesucht werden.</translation>
    </message>
    <message>
        <source>More than one file can be the log of job %1, such as %2 and %3.</source>
        <translation>Mehrere Dateien können das Log von Job %1 sein, etwa %2 und %3.</translation>
    </message>
    <message>
        <source>Open them under Files, and put %j in the log&apos;s name to give each job its own.</source>
        <translation>Öffnen Sie sie unter Dateien, und setzen Sie %j in den Namen des Logs, damit jeder Job ein eigenes hat.</translation>
    </message>
    <message>
        <source>%1 has not been written since job %2 started.</source>
        <translation>%1 wurde seit dem Start von Job %2 nicht geschrieben.</translation>
    </message>
    <message>
        <source>The job may have been renamed. Put %j in the log&apos;s name to give each job its own.</source>
        <translation>Der Job wurde vielleicht umbenannt. Setzen Sie %j in den Namen des Logs, damit jeder Job ein eigenes hat.</translation>
    </message>
    <message>
        <source>--gpus-per-task with --ntasks-per-node needs a fixed number of nodes.</source>
        <translation>--gpus-per-task mit --ntasks-per-node braucht eine feste Knotenzahl.</translation>
    </message>
    <message>
        <source>%1 is set, but the job asks for no GPU.</source>
        <translation>%1 ist gesetzt, aber der Job fordert keine GPU an.</translation>
    </message>
    <message>
        <source>This version of Slurm refuses %1 together with GPUs in %2.</source>
        <translation>Diese Slurm-Version lehnt %1 zusammen mit GPUs in %2 ab.</translation>
    </message>
    <message>
        <source>Slurm %1 refuses “%2” for %3, though other versions take it.</source>
        <translation>Slurm %1 lehnt „%2“ für %3 ab, obwohl andere Versionen es annehmen.</translation>
    </message>
    <message>
        <source>Slurm %1 takes this word for the start of another part of a heterogeneous job.</source>
        <translation>Slurm %1 versteht dieses Wort als Beginn eines weiteren Teils eines heterogenen Jobs.</translation>
    </message>
    <message>
        <source>Cancel it, and run it again without that dependency.</source>
        <translation>Brechen Sie ihn ab, und führen Sie ihn ohne diese Abhängigkeit erneut aus.</translation>
    </message>
    <message>
        <source>Cancel it, and run it again with another account.</source>
        <translation>Brechen Sie ihn ab, und führen Sie ihn mit einem anderen Konto erneut aus.</translation>
    </message>
    <message>
        <source>Change its QOS.</source>
        <translation>Ändern Sie seine QOS.</translation>
    </message>
    <message>
        <source>Lower its time limit, or change its partition.</source>
        <translation>Senken Sie sein Zeitlimit, oder ändern Sie seine Partition.</translation>
    </message>
    <message>
        <source>Change its partition, or cancel it and ask for what this one has.</source>
        <translation>Ändern Sie seine Partition, oder brechen Sie ihn ab und fordern Sie an, was diese bietet.</translation>
    </message>
    <message>
        <source>Cancel it, and ask for features and resources that a node has.</source>
        <translation>Brechen Sie ihn ab, und fordern Sie Merkmale und Ressourcen an, die ein Knoten hat.</translation>
    </message>
    <message>
        <source>Change its partition, or cancel it and use another account.</source>
        <translation>Ändern Sie seine Partition, oder brechen Sie ihn ab und nutzen Sie ein anderes Konto.</translation>
    </message>
    <message>
        <source>Change its QOS or its partition.</source>
        <translation>Ändern Sie seine QOS oder seine Partition.</translation>
    </message>
    <message>
        <source>Change its QOS, or cancel it and ask for more.</source>
        <translation>Ändern Sie seine QOS, oder brechen Sie ihn ab und fordern Sie mehr an.</translation>
    </message>
    <message>
        <source>Lower its time limit, or change its QOS.</source>
        <translation>Senken Sie sein Zeitlimit, oder ändern Sie seine QOS.</translation>
    </message>
    <message>
        <source>Change its QOS, or cancel it and ask for less.</source>
        <translation>Ändern Sie seine QOS, oder brechen Sie ihn ab und fordern Sie weniger an.</translation>
    </message>
    <message>
        <source>Cannot start</source>
        <translation>Startet nie</translation>
    </message>
    <message>
        <source>Cancelled %1, but not all of %2.</source>
        <translation>%1 abgebrochen, aber nicht alle von %2.</translation>
    </message>
    <message>
        <source>There was no file to copy.</source>
        <translation>Es gab keine Datei zu kopieren.</translation>
    </message>
    <message>
        <source>Take only files that match, such as &apos;*.py&apos;. It can be repeated.</source>
        <translation>Nur passende Dateien nehmen, etwa &apos;*.py&apos;. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Leave out files and folders that match. It can be repeated.</source>
        <translation>Passende Dateien und Ordner auslassen. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>There is no run “%1”.</source>
        <translation>Es gibt keinen Lauf „%1“.</translation>
    </message>
    <message>
        <source>outrigger-cli runs CLUSTER lists them, also those from another computer.</source>
        <translation>outrigger-cli runs CLUSTER listet sie auf, auch die von einem anderen Computer.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>RUN</source>
        <translation>LAUF</translation>
    </message>
    <message>
        <source>CLUSTER</source>
        <translation>CLUSTER</translation>
    </message>
    <message>
        <source>CODE</source>
        <translation>CODE</translation>
    </message>
    <message>
        <source>SCRIPT</source>
        <translation>SKRIPT</translation>
    </message>
    <message>
        <source>Not submitted</source>
        <translation>Nicht abgeschickt</translation>
    </message>
    <message>
        <source>The runs on %1 are shown as they were last seen.</source>
        <translation>Die Läufe auf %1 werden so gezeigt, wie sie zuletzt gesehen wurden.</translation>
    </message>
    <message>
        <source>SIZE</source>
        <translation>GRÖSSE</translation>
    </message>
    <message>
        <source>FILE</source>
        <translation>DATEI</translation>
    </message>
    <message>
        <source>Results of %1: %2</source>
        <translation>Ergebnisse von %1: %2</translation>
    </message>
    <message>
        <source>Your %1 differs from the run&apos;s, and was kept.</source>
        <translation>Ihre Datei %1 weicht von der des Laufs ab und wurde behalten.</translation>
    </message>
    <message>
        <source>To get the run&apos;s, fetch into another folder.</source>
        <translation>Um die des Laufs zu erhalten, laden Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Name the runs to clear, or give --keep with a number.</source>
        <translation>Nennen Sie die zu löschenden Läufe, oder geben Sie --keep mit einer Zahl an.</translation>
    </message>
    <message>
        <source>Give its whole id.</source>
        <translation>Geben Sie seine vollständige ID an.</translation>
    </message>
    <message>
        <source>Runs that stay, since they are waiting or running: %L1</source>
        <translation>Läufe, die bleiben, weil sie warten oder laufen: %L1</translation>
    </message>
    <message>
        <source>Only the runs of the project in this folder.</source>
        <translation>Nur die Läufe des Projekts in diesem Ordner.</translation>
    </message>
    <message>
        <source>Results of %1 were fetched into %2</source>
        <translation>Ergebnisse von %1 wurden nach %2 geholt</translation>
    </message>
    <message>
        <source>List runs, with a row for each task.</source>
        <translation>Läufe auflisten, mit einer Zeile je Task.</translation>
    </message>
    <message>
        <source>Only list the files, with their sizes.</source>
        <translation>Die Dateien nur auflisten, mit ihrer Größe.</translation>
    </message>
    <message>
        <source>Download what a run wrote. It never overwrites your own files.</source>
        <translation>Herunterladen, was ein Lauf geschrieben hat. Ihre eigenen Dateien werden nie überschrieben.</translation>
    </message>
    <message>
        <source>Show how two runs differ, or how one differs from its commit.</source>
        <translation>Zeigen, wie sich zwei Läufe unterscheiden, oder einer von seinem Commit.</translation>
    </message>
    <message>
        <source>Count the results of old runs, and then delete those runs.</source>
        <translation>Die Ergebnisse alter Läufe zählen und diese Läufe dann löschen.</translation>
    </message>
    <message>
        <source>Clear all but this many of each project&apos;s newest runs, and those with a name or a note.</source>
        <translation>Alle löschen außer so vielen der neuesten Läufe jedes Projekts und denen mit Namen oder Notiz.</translation>
    </message>
    <message>
        <source>Delete them without asking.</source>
        <translation>Ohne Rückfrage löschen.</translation>
    </message>
    <message>
        <source>The script is not inside the project&apos;s folder.</source>
        <translation>Das Skript liegt nicht im Ordner des Projekts.</translation>
    </message>
    <message>
        <source>Move it there, or name another project.</source>
        <translation>Verschieben Sie es dorthin, oder nennen Sie ein anderes Projekt.</translation>
    </message>
    <message>
        <source>The project %1 has %2.</source>
        <translation>Das Projekt %1 hat %2.</translation>
    </message>
    <message>
        <source>To send such a file, add --send PATH.</source>
        <translation>Um eine solche Datei zu senden, fügen Sie --send PFAD hinzu.</translation>
    </message>
    <message>
        <source>Send it and run?</source>
        <translation>Senden und ausführen?</translation>
    </message>
    <message>
        <source>It waits for job %1, which builds the environment.</source>
        <translation>Er wartet auf Job %1, der die Umgebung baut.</translation>
    </message>
    <message>
        <source>Outrigger can build an environment from %1. Add --build-env once for that, or --no-build-env to hide this.</source>
        <translation>Outrigger kann aus %1 eine Umgebung bauen. Fügen Sie dafür einmal --build-env hinzu, oder --no-build-env, um dies auszublenden.</translation>
    </message>
    <message>
        <source>Run %1 is job %2, in %3</source>
        <translation>Lauf %1 ist Job %2, in %3</translation>
    </message>
    <message>
        <source>If its environment could not be built, the log of the job that it waits for says why. Cancel this run, and run again.</source>
        <translation>Falls seine Umgebung nicht gebaut werden konnte, steht der Grund im Log des Jobs, auf den er wartet. Brechen Sie diesen Lauf ab, und starten Sie neu.</translation>
    </message>
    <message>
        <source>For the cause: outrigger-cli diagnose %1 %2</source>
        <translation>Zur Ursache: outrigger-cli diagnose %1 %2</translation>
    </message>
    <message>
        <source>Give --build-env or --no-build-env, not both.</source>
        <translation>Geben Sie --build-env oder --no-build-env an, nicht beides.</translation>
    </message>
    <message>
        <source>Correct the script, or add --anyway.</source>
        <translation>Korrigieren Sie das Skript, oder fügen Sie --anyway hinzu.</translation>
    </message>
    <message>
        <source>Send the script&apos;s project, and submit the script in a new run.</source>
        <translation>Das Projekt des Skripts senden und das Skript in einem neuen Lauf abschicken.</translation>
    </message>
    <message>
        <source>The project&apos;s folder. By default the nearest with outrigger.toml or .git.</source>
        <translation>Der Ordner des Projekts. Standard ist der nächste mit outrigger.toml oder .git.</translation>
    </message>
    <message>
        <source>A name for the run.</source>
        <translation>Ein Name für den Lauf.</translation>
    </message>
    <message>
        <source>Then print its log, and exit with 1 if it fails.</source>
        <translation>Danach sein Log ausgeben und mit 1 enden, falls er fehlschlägt.</translation>
    </message>
    <message>
        <source>Only list the files that a run would get.</source>
        <translation>Nur die Dateien auflisten, die ein Lauf erhielte.</translation>
    </message>
    <message>
        <source>Send these files too, although they look secret or are large. It can be repeated.</source>
        <translation>Auch diese Dateien senden, obwohl sie geheim aussehen oder groß sind. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>From now on, build the project&apos;s environment on this cluster whenever its file changes.</source>
        <translation>Ab jetzt die Umgebung des Projekts auf diesem Cluster bauen, sobald sich ihre Datei ändert.</translation>
    </message>
    <message>
        <source>From now on, do not.</source>
        <translation>Ab jetzt nicht mehr.</translation>
    </message>
    <message>
        <source>Submit it even if the script has errors.</source>
        <translation>Auch abschicken, wenn das Skript Fehler hat.</translation>
    </message>
    <message>
        <source>Build the environment %1 from %2</source>
        <translation>Die Umgebung %1 aus %2 bauen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>It was submitted elsewhere, and Slurm does not report its arguments.</source>
        <translation>Er wurde anderswo abgeschickt, und Slurm meldet seine Argumente nicht.</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>The rest is not shown here. outrigger-cli compare prints all of it.</source>
        <translation>Der Rest wird hier nicht gezeigt. outrigger-cli compare gibt alles aus.</translation>
    </message>
    <message>
        <source>its environment</source>
        <translation>seine Umgebung</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Code</translation>
    </message>
    <message>
        <source>No editor was found to open %1.</source>
        <translation>Es wurde kein Editor gefunden, um %1 zu öffnen.</translation>
    </message>
    <message>
        <source>Give your editor&apos;s command in Edit → Settings.</source>
        <translation>Geben Sie den Befehl Ihres Editors unter Bearbeiten → Einstellungen an.</translation>
    </message>
    <message>
        <source>%1 stays, since a job uses its folder.</source>
        <translation>%1 bleibt, da ein Job seinen Ordner benutzt.</translation>
    </message>
    <message>
        <source>%1 stays, since its results have changed since they were counted.</source>
        <translation>%1 bleibt, da sich seine Ergebnisse seit dem Zählen geändert haben.</translation>
    </message>
    <message>
        <source>%1 stays, since its record is gone. Delete its folder in the Files pane.</source>
        <translation>%1 bleibt, da sein Eintrag fehlt. Löschen Sie seinen Ordner im Bereich Dateien.</translation>
    </message>
    <message>
        <source>%1 could not be removed whole. %2</source>
        <translation>%1 konnte nicht vollständig entfernt werden. %2</translation>
    </message>
    <message>
        <source>Commit</source>
        <translation>Commit</translation>
    </message>
    <message>
        <source>Not in git</source>
        <translation>Nicht in git</translation>
    </message>
    <message>
        <source>Branch</source>
        <translation>Branch</translation>
    </message>
    <message>
        <source>Uncommitted changes</source>
        <translation>Änderungen ohne Commit</translation>
    </message>
    <message>
        <source>sbatch options</source>
        <translation>sbatch-Optionen</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Built from %1</source>
        <translation>Aus %1 gebaut</translation>
    </message>
    <message>
        <source>Both runs were sent the same files.</source>
        <translation>Beide Läufe haben dieselben Dateien erhalten.</translation>
    </message>
    <message>
        <source>The runs&apos; files differ, but could not be compared. %1</source>
        <translation>Die Dateien der Läufe unterscheiden sich, konnten aber nicht verglichen werden. %1</translation>
    </message>
    <message>
        <source>outrigger.toml has format %1, which is newer than this Outrigger knows.</source>
        <translation>outrigger.toml hat das Format %1, das für dieses Outrigger zu neu ist.</translation>
    </message>
    <message>
        <source>Update Outrigger.</source>
        <translation>Aktualisieren Sie Outrigger.</translation>
    </message>
    <message>
        <source>Write format = 1.</source>
        <translation>Schreiben Sie format = 1.</translation>
    </message>
    <message>
        <source>“%1” must be a path inside the project.</source>
        <translation>„%1“ muss ein Pfad innerhalb des Projekts sein.</translation>
    </message>
    <message>
        <source>outrigger.toml, line %1: %2</source>
        <translation>outrigger.toml, Zeile %1: %2</translation>
    </message>
    <message>
        <source>Correct the file. The manual&apos;s page on projects describes it.</source>
        <translation>Korrigieren Sie die Datei. Die Handbuchseite zu Projekten beschreibt sie.</translation>
    </message>
    <message>
        <source>“%1” is not known here. These are: %2.</source>
        <translation>„%1“ ist hier unbekannt. Bekannt sind: %2.</translation>
    </message>
    <message>
        <source>This must be text in quotes.</source>
        <translation>Das muss Text in Anführungszeichen sein.</translation>
    </message>
    <message>
        <source>Put a name that holds a dot in quotes.</source>
        <translation>Setzen Sie einen Namen mit Punkt in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Correct the file, and save it as UTF-8.</source>
        <translation>Korrigieren Sie die Datei, und speichern Sie sie als UTF-8.</translation>
    </message>
    <message>
        <source>The project has more than %L1 files. Many are in %2.</source>
        <translation>Das Projekt hat mehr als %L1 Dateien. Viele liegen in %2.</translation>
    </message>
    <message>
        <source>Keep data on the cluster and link it in outrigger.toml, or exclude it there or in .gitignore.</source>
        <translation>Lassen Sie Daten auf dem Cluster und verknüpfen Sie sie in outrigger.toml, oder schließen Sie sie dort oder in .gitignore aus.</translation>
    </message>
    <message>
        <source>%1 is a git repository, and git could not be started.</source>
        <translation>%1 ist ein git-Repository, und git ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>git lists too many files in %1.</source>
        <translation>git listet in %1 zu viele Dateien auf.</translation>
    </message>
    <message>
        <source>Add the data to .gitignore.</source>
        <translation>Tragen Sie die Daten in .gitignore ein.</translation>
    </message>
    <message>
        <source>git could not read the repository in %1.</source>
        <translation>git konnte das Repository in %1 nicht lesen.</translation>
    </message>
    <message>
        <source>The repository in %1 has a filter that cannot be switched off.</source>
        <translation>Das Repository in %1 hat einen Filter, der sich nicht abschalten lässt.</translation>
    </message>
    <message>
        <source>Remove it from .git/config.</source>
        <translation>Entfernen Sie ihn aus .git/config.</translation>
    </message>
    <message>
        <source>The script&apos;s --chdir is not used, since a run starts in its own folder.</source>
        <translation>Das --chdir des Skripts wird nicht verwendet, da ein Lauf in seinem eigenen Ordner startet.</translation>
    </message>
    <message>
        <source>Line %1 of the script changes to %2. Code that it starts from there is not this run&apos;s, and what it writes there is not among the results.</source>
        <translation>Zeile %1 des Skripts wechselt nach %2. Code, der von dort startet, gehört nicht zu diesem Lauf, und was dort geschrieben wird, zählt nicht zu den Ergebnissen.</translation>
    </message>
    <message>
        <source>The script activates %1, which a run does not have. Link it in outrigger.toml, or have the environment built.</source>
        <translation>Das Skript aktiviert %1, was ein Lauf nicht hat. Verknüpfen Sie es in outrigger.toml, oder lassen Sie die Umgebung bauen.</translation>
    </message>
    <message>
        <source>The project has a file %1 already.</source>
        <translation>Das Projekt hat schon eine Datei %1.</translation>
    </message>
    <message>
        <source>The files of runs on %1 could not be read or written.</source>
        <translation>Die Dateien der Läufe auf %1 ließen sich nicht lesen oder schreiben.</translation>
    </message>
    <message>
        <source>The folder %1 no longer exists on %2.</source>
        <translation>Der Ordner %1 existiert auf %2 nicht mehr.</translation>
    </message>
    <message>
        <source>%1 holds too many files to list them here.</source>
        <translation>%1 enthält zu viele Dateien, um sie hier aufzulisten.</translation>
    </message>
    <message>
        <source>Download single folders in the Files pane, or with outrigger-cli get.</source>
        <translation>Laden Sie einzelne Ordner im Bereich Dateien oder mit outrigger-cli get herunter.</translation>
    </message>
    <message>
        <source>The folder %1 could not be made.</source>
        <translation>Der Ordner %1 ließ sich nicht anlegen.</translation>
    </message>
    <message>
        <source>Choose another one.</source>
        <translation>Wählen Sie einen anderen.</translation>
    </message>
    <message>
        <source>This job has not started, or it is not known where and when it ran.</source>
        <translation>Dieser Job hat nicht begonnen, oder es ist unbekannt, wo und wann er lief.</translation>
    </message>
    <message>
        <source>%1 is a link, or its project has moved.</source>
        <translation>%1 ist ein Link, oder sein Projekt wurde verschoben.</translation>
    </message>
    <message>
        <source>Fetch the run&apos;s results into a folder of your choice.</source>
        <translation>Holen Sie die Ergebnisse des Laufs in einen Ordner Ihrer Wahl.</translation>
    </message>
    <message>
        <source>Further changed files, which are not shown: %L1</source>
        <translation>Weitere geänderte Dateien, die nicht gezeigt werden: %L1</translation>
    </message>
    <message>
        <source>No commit</source>
        <translation>Kein Commit</translation>
    </message>
    <message>
        <source>1 change</source>
        <translation>1 Änderung</translation>
    </message>
    <message numerus="yes">
        <source>%n changes</source>
        <translation>
            <numerusform>%n Änderung</numerusform>
            <numerusform>%n Änderungen</numerusform>
        </translation>
    </message>
    <message>
        <source>The project&apos;s environment is being built, but the queue does not show its job.</source>
        <translation>Die Umgebung des Projekts wird gebaut, aber die Warteschlange zeigt ihren Job nicht.</translation>
    </message>
    <message>
        <source>Run again when the Environment pane shows that it has ended.</source>
        <translation>Starten Sie erneut, wenn der Bereich Umgebung zeigt, dass er beendet ist.</translation>
    </message>
    <message>
        <source>%1 keeps changing while the project is being sent.</source>
        <translation>%1 ändert sich ständig, während das Projekt gesendet wird.</translation>
    </message>
    <message>
        <source>If a program writes it, add it to .gitignore, or exclude it in outrigger.toml.</source>
        <translation>Falls ein Programm die Datei schreibt, tragen Sie sie in .gitignore ein, oder schließen Sie sie in outrigger.toml aus.</translation>
    </message>
    <message>
        <source>The run&apos;s record still has its commit and its uncommitted changes.</source>
        <translation>Der Eintrag des Laufs enthält noch seinen Commit und seine Änderungen ohne Commit.</translation>
    </message>
    <message>
        <source>Runs cannot be kept in %1 on %2: it does not exist, or you may not write there.</source>
        <translation>Läufe können nicht in %1 auf %2 liegen: Der Ordner existiert nicht, oder Sie dürfen dort nicht schreiben.</translation>
    </message>
    <message>
        <source>Name another folder as “runs” for this cluster in outrigger.toml.</source>
        <translation>Nennen Sie in outrigger.toml für diesen Cluster unter „runs“ einen anderen Ordner.</translation>
    </message>
    <message>
        <source>outrigger.toml links %1 to %2, which does not exist on %3.</source>
        <translation>outrigger.toml verknüpft %1 mit %2, was auf %3 nicht existiert.</translation>
    </message>
    <message>
        <source>Put it there, or correct the file.</source>
        <translation>Legen Sie es dort ab, oder korrigieren Sie die Datei.</translation>
    </message>
    <message>
        <source>The project could not be stored on %1.</source>
        <translation>Das Projekt ließ sich nicht auf %1 speichern.</translation>
    </message>
    <message>
        <source>The earlier run had a secret in its arguments, which was not kept.</source>
        <translation>Der frühere Lauf hatte ein Geheimnis in seinen Argumenten, das nicht aufbewahrt wurde.</translation>
    </message>
    <message>
        <source>Choose another script.</source>
        <translation>Wählen Sie ein anderes Skript.</translation>
    </message>
    <message>
        <source>Nothing had to be sent.</source>
        <translation>Es musste nichts gesendet werden.</translation>
    </message>
    <message>
        <source>Sent 1 file (%1).</source>
        <translation>1 Datei gesendet (%1).</translation>
    </message>
    <message>
        <source>Sent %L1 files (%2).</source>
        <translation>%L1 Dateien gesendet (%2).</translation>
    </message>
    <message>
        <source>Besides its results, the run takes about %L1 files and folders of your quota.</source>
        <translation>Neben seinen Ergebnissen belegt der Lauf etwa %L1 Dateien und Ordner Ihres Kontingents.</translation>
    </message>
    <message>
        <source>outrigger.toml is larger than %1.</source>
        <translation>outrigger.toml ist größer als %1.</translation>
    </message>
    <message>
        <source>The project has %1, and at most %2 can be sent. %3 has %4.</source>
        <translation>Das Projekt hat %1, und höchstens %2 können gesendet werden. %3 hat %4.</translation>
    </message>
    <message>
        <source>The project&apos;s folder, %1, does not exist.</source>
        <translation>Der Ordner des Projekts, %1, existiert nicht.</translation>
    </message>
    <message>
        <source>If it has moved, open it again.</source>
        <translation>Falls er verschoben wurde, öffnen Sie ihn erneut.</translation>
    </message>
    <message>
        <source>%1 cannot be a project, since all your files there would be sent.</source>
        <translation>%1 kann kein Projekt sein, da sonst all Ihre Dateien dort gesendet würden.</translation>
    </message>
    <message>
        <source>Put the script and its code in a folder of their own.</source>
        <translation>Legen Sie das Skript und seinen Code in einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>It looks like a secret.</source>
        <translation>Es sieht nach einem Geheimnis aus.</translation>
    </message>
    <message>
        <source>It is larger than %1.</source>
        <translation>Es ist größer als %1.</translation>
    </message>
    <message>
        <source>It is an environment, which works only on this computer.</source>
        <translation>Es ist eine Umgebung, die nur auf diesem Computer funktioniert.</translation>
    </message>
    <message>
        <source>It is a link out of the project. Link the cluster&apos;s copy in outrigger.toml.</source>
        <translation>Es ist ein Link aus dem Projekt hinaus. Verknüpfen Sie die Kopie des Clusters in outrigger.toml.</translation>
    </message>
    <message>
        <source>It is an empty submodule. Run git submodule update --init.</source>
        <translation>Es ist ein leeres Submodul. Führen Sie git submodule update --init aus.</translation>
    </message>
    <message>
        <source>1 file, %1</source>
        <translation>1 Datei, %1</translation>
    </message>
    <message>
        <source>%L1 files, %2</source>
        <translation>%L1 Dateien, %2</translation>
    </message>
    <message>
        <source>This must be a table.</source>
        <translation>Das muss eine Tabelle sein.</translation>
    </message>
    <message>
        <source>Tasks submitted: %L1</source>
        <translation>Abgeschickte Tasks: %L1</translation>
    </message>
    <message>
        <source>--tasks takes numbers such as 3,7-9, and those tasks keep the sweep&apos;s code.</source>
        <translation>--tasks erwartet Nummern wie 3,7-9, und diese Tasks behalten den Code des Sweeps.</translation>
    </message>
    <message>
        <source>Another computer started this run.</source>
        <translation>Diesen Lauf hat ein anderer Computer gestartet.</translation>
    </message>
    <message>
        <source>Start a new run.</source>
        <translation>Starten Sie einen neuen Lauf.</translation>
    </message>
    <message>
        <source>The table has no parameter or metric “%1”.</source>
        <translation>Die Tabelle hat keinen Parameter und keine Metrik „%1“.</translation>
    </message>
    <message>
        <source>START</source>
        <translation>START</translation>
    </message>
    <message>
        <source>COST</source>
        <translation>KOSTEN</translation>
    </message>
    <message>
        <source>Name the clusters to ask, since none is saved.</source>
        <translation>Nennen Sie die Cluster, denn es ist keiner gespeichert.</translation>
    </message>
    <message>
        <source>These are Slurm&apos;s estimates, and they move as other jobs come and go. Nothing was submitted.</source>
        <translation>Das sind Schätzungen von Slurm, die sich mit den anderen Jobs ändern. Es wurde nichts abgeschickt.</translation>
    </message>
    <message>
        <source>Slurm sets no limit on your hours here. The site may count them in another way.</source>
        <translation>Slurm begrenzt Ihre Stunden hier nicht. Das Rechenzentrum zählt sie vielleicht anders.</translation>
    </message>
    <message>
        <source>The site&apos;s own figure comes from this command on the cluster: %1</source>
        <translation>Den Wert des Rechenzentrums liefert dieser Befehl auf dem Cluster: %1</translation>
    </message>
    <message>
        <source>Run a sweep&apos;s failed tasks again, a pipeline from this step on, or any other run anew.</source>
        <translation>Die fehlgeschlagenen Tasks eines Sweeps, eine Pipeline ab diesem Schritt oder einen anderen Lauf wiederholen.</translation>
    </message>
    <message>
        <source>These tasks of the sweep, such as 3,7-9, whether they failed or not.</source>
        <translation>Diese Tasks des Sweeps, etwa 3,7-9, ob fehlgeschlagen oder nicht.</translation>
    </message>
    <message>
        <source>Take the project&apos;s files as they are now. A sweep then runs whole.</source>
        <translation>Die Projektdateien im jetzigen Stand nehmen. Ein Sweep läuft dann ganz.</translation>
    </message>
    <message>
        <source>Compare a sweep&apos;s tasks, or several runs, by their parameters and metrics.</source>
        <translation>Die Tasks eines Sweeps oder mehrere Läufe nach Parametern und Metriken vergleichen.</translation>
    </message>
    <message>
        <source>Order by this parameter, or by this metric with the best first.</source>
        <translation>Nach diesem Parameter sortieren, oder nach dieser Metrik mit dem besten Wert zuerst.</translation>
    </message>
    <message>
        <source>Print CSV.</source>
        <translation>CSV ausgeben.</translation>
    </message>
    <message>
        <source>Show where a script would start soonest. It submits nothing.</source>
        <translation>Zeigen, wo ein Skript am frühesten starten würde. Es wird nichts abgeschickt.</translation>
    </message>
    <message>
        <source>Show what is left of your allocation, by Slurm&apos;s limits.</source>
        <translation>Zeigen, was nach Slurms Limits von Ihrem Kontingent übrig ist.</translation>
    </message>
    <message>
        <source>--interface takes any, lab, classic or tensorboard.</source>
        <translation>--interface erwartet any, lab, classic oder tensorboard.</translation>
    </message>
    <message>
        <source>any, lab, classic or tensorboard.</source>
        <translation>any, lab, classic oder tensorboard.</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>%1 did not succeed</source>
        <translation>%1 war nicht erfolgreich</translation>
    </message>
    <message>
        <source>No run has the id “%1”.</source>
        <translation>Kein Lauf hat die ID „%1“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>--at-once needs --grid or --points.</source>
        <translation>--at-once braucht --grid oder --points.</translation>
    </message>
    <message>
        <source>--signal and --notice need --continue.</source>
        <translation>--signal und --notice brauchen --continue.</translation>
    </message>
    <message>
        <source>Tasks in the sweep: %L1</source>
        <translation>Tasks im Sweep: %L1</translation>
    </message>
    <message>
        <source>It runs in at most %1 stretches. Each starts the script again, so the program must resume from its own checkpoint.</source>
        <translation>Er läuft in höchstens %1 Etappen. Jede startet das Skript neu, also muss das Programm von seinem eigenen Checkpoint fortsetzen.</translation>
    </message>
    <message>
        <source>Shorten its time limit. Or, if the program resumes from a checkpoint, add --continue %1 to run it in stretches.</source>
        <translation>Kürzen Sie das Zeitlimit. Setzt das Programm von einem Checkpoint fort, läuft es mit --continue %1 auch in Etappen.</translation>
    </message>
    <message>
        <source>It goes on in later jobs, which add to the same log. Waiting for its end.</source>
        <translation>Er geht in späteren Jobs weiter, die an dasselbe Log anhängen. Sein Ende wird abgewartet.</translation>
    </message>
    <message>
        <source>There is no outrigger.toml here.</source>
        <translation>Hier gibt es keine outrigger.toml.</translation>
    </message>
    <message>
        <source>Go to the project&apos;s folder, or name it with --project.</source>
        <translation>Wechseln Sie in den Projektordner, oder nennen Sie ihn mit --project.</translation>
    </message>
    <message>
        <source>STEP</source>
        <translation>SCHRITT</translation>
    </message>
    <message>
        <source>A task for each combination of values, such as lr=0.1,0.01 or seed=1..5. It can be repeated.</source>
        <translation>Ein Task je Kombination von Werten, etwa lr=0.1,0.01 oder seed=1..5. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>A task for each row of this CSV or TSV file, whose first row holds the names.</source>
        <translation>Ein Task je Zeile dieser CSV- oder TSV-Datei, deren erste Zeile die Namen enthält.</translation>
    </message>
    <message>
        <source>Write a parameter as lr=0.1,0.01 or seed=1..5.</source>
        <translation>Schreiben Sie einen Parameter als lr=0.1,0.01 oder seed=1..5.</translation>
    </message>
    <message>
        <source>Submit the steps in the project&apos;s outrigger.toml.</source>
        <translation>Die Schritte aus der outrigger.toml des Projekts abschicken.</translation>
    </message>
    <message>
        <source>Run at most this many of the sweep&apos;s tasks at a time.</source>
        <translation>Höchstens so viele Tasks des Sweeps zugleich ausführen.</translation>
    </message>
    <message>
        <source>Start when this run has succeeded. It can be repeated.</source>
        <translation>Starten, wenn dieser Lauf erfolgreich war. Mehrfach möglich.</translation>
    </message>
    <message>
        <source>Go on past the time limit, for at most this many more stretches.</source>
        <translation>Über das Zeitlimit hinaus weiterlaufen, für höchstens so viele weitere Etappen.</translation>
    </message>
    <message>
        <source>What the program gets before each limit: USR1, USR2, TERM, INT or HUP.</source>
        <translation>Was das Programm vor jedem Limit erhält: USR1, USR2, TERM, INT oder HUP.</translation>
    </message>
    <message>
        <source>How long before each limit it gets that.</source>
        <translation>Wie lange vor jedem Limit es das erhält.</translation>
    </message>
    <message>
        <source>It may need more than is left of the allocation.</source>
        <translation>Er braucht vielleicht mehr, als vom Kontingent übrig ist.</translation>
    </message>
    <message>
        <source>1 byte</source>
        <translation>1 Byte</translation>
    </message>
    <message>
        <source>The numbers in the logs could not be read.</source>
        <translation>Die Zahlen in den Logs ließen sich nicht lesen.</translation>
    </message>
    <message>
        <source>by step</source>
        <translation>nach Schritt</translation>
    </message>
    <message>
        <source>by epoch</source>
        <translation>nach Epoche</translation>
    </message>
    <message>
        <source>by count of values</source>
        <translation>nach Anzahl der Werte</translation>
    </message>
    <message>
        <source>%1 turned NaN at step %2</source>
        <translation>%1 wurde bei Schritt %2 NaN</translation>
    </message>
    <message>
        <source>%1 turned NaN</source>
        <translation>%1 wurde NaN</translation>
    </message>
    <message>
        <source>Run with a changed script</source>
        <translation>Mit geändertem Skript gelaufen</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>ja</translation>
    </message>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Run name</source>
        <translation>Name des Laufs</translation>
    </message>
    <message>
        <source>last %1</source>
        <translation>%1 zuletzt</translation>
    </message>
    <message>
        <source>highest %1</source>
        <translation>%1 max.</translation>
    </message>
    <message>
        <source>lowest %1</source>
        <translation>%1 min.</translation>
    </message>
    <message>
        <source>No partition suits this job.</source>
        <translation>Keine Partition passt zu diesem Job.</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>In %1</translation>
    </message>
    <message>
        <source>With a time limit of %1: %2</source>
        <translation>Mit einem Zeitlimit von %1: %2</translation>
    </message>
    <message>
        <source>The run&apos;s environment is still being built.</source>
        <translation>Die Umgebung des Laufs wird noch gebaut.</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Waits for</source>
        <translation>Wartet auf</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Sweep</translation>
    </message>
    <message>
        <source>Stretches</source>
        <translation>Etappen</translation>
    </message>
    <message>
        <source>The program does not seem to resume from its checkpoint, so each stretch repeats the first.</source>
        <translation>Das Programm scheint nicht von seinem Checkpoint fortzusetzen, sodass jede Etappe die erste wiederholt.</translation>
    </message>
    <message>
        <source>%1 not submitted</source>
        <translation>%1 nicht abgeschickt</translation>
    </message>
    <message>
        <source>Something else has just added tasks to this sweep, so these were not submitted.</source>
        <translation>Etwas anderes hat diesem Sweep gerade Tasks hinzugefügt, daher wurden diese nicht abgeschickt.</translation>
    </message>
    <message>
        <source>Look at the sweep, and try again if it still needs them.</source>
        <translation>Sehen Sie sich den Sweep an, und versuchen Sie es erneut, falls er sie noch braucht.</translation>
    </message>
    <message>
        <source>Slurm cannot make %1 wait for one of several jobs and for others too.</source>
        <translation>Slurm kann %1 nicht auf einen von mehreren Jobs und zugleich auf weitere warten lassen.</translation>
    </message>
    <message>
        <source>Start it when what it waits for has ended.</source>
        <translation>Starten Sie ihn, wenn das Erwartete beendet ist.</translation>
    </message>
    <message>
        <source>The script has an --array of its own, and a sweep makes one too.</source>
        <translation>Das Skript hat ein eigenes --array, und ein Sweep erzeugt auch eines.</translation>
    </message>
    <message>
        <source>Remove that line, and make its index a parameter of the sweep.</source>
        <translation>Entfernen Sie diese Zeile, und machen Sie den Index zu einem Parameter des Sweeps.</translation>
    </message>
    <message>
        <source>%1 allows no job arrays, which a sweep needs.</source>
        <translation>%1 erlaubt keine Job-Arrays, die ein Sweep braucht.</translation>
    </message>
    <message>
        <source>Start a run for each value.</source>
        <translation>Starten Sie für jeden Wert einen Lauf.</translation>
    </message>
    <message>
        <source>What was submitted before stays in the queue. For the rest, run its failed tasks or its pipeline again, in the window or with: outrigger-cli rerun %1</source>
        <translation>Was zuvor abgeschickt wurde, bleibt in der Warteschlange. Für den Rest wiederholen Sie die fehlgeschlagenen Tasks oder die Pipeline, im Fenster oder mit: outrigger-cli rerun %1</translation>
    </message>
    <message>
        <source>%1 stays, since a folder in it cannot be read, and so was not counted.</source>
        <translation>%1 bleibt, da ein Ordner darin nicht lesbar ist und daher nicht gezählt wurde.</translation>
    </message>
    <message>
        <source>Over %1. Tasks: %L2</source>
        <translation>Über %1. Tasks: %L2</translation>
    </message>
    <message>
        <source>At most %1, with SIG%2 %3 before each limit</source>
        <translation>Höchstens %1, mit SIG%2 %3 vor jedem Limit</translation>
    </message>
    <message>
        <source>This must be a whole number.</source>
        <translation>Dies muss eine ganze Zahl sein.</translation>
    </message>
    <message>
        <source>Write the arguments as a list, such as [&quot;--lr&quot;, &quot;0.1&quot;].</source>
        <translation>Schreiben Sie die Argumente als Liste, etwa [&quot;--lr&quot;, &quot;0.1&quot;].</translation>
    </message>
    <message>
        <source>Jobs cannot be requeued here, so nothing can wait for %1, whose tasks run in stretches.</source>
        <translation>Jobs lassen sich hier nicht neu einreihen, daher kann nichts auf %1 warten, dessen Tasks in Etappen laufen.</translation>
    </message>
    <message>
        <source>Start this when that has ended.</source>
        <translation>Starten Sie dies, wenn jener beendet ist.</translation>
    </message>
    <message>
        <source>%1 has failed or was cancelled, so this would never start.</source>
        <translation>%1 ist fehlgeschlagen oder wurde abgebrochen, daher würde dies nie starten.</translation>
    </message>
    <message>
        <source>Run that one again first.</source>
        <translation>Wiederholen Sie zuerst jenen Lauf.</translation>
    </message>
    <message>
        <source>It is not known whether %1 has succeeded.</source>
        <translation>Es ist unbekannt, ob %1 erfolgreich war.</translation>
    </message>
    <message>
        <source>Look at its log, and start this one by itself.</source>
        <translation>Sehen Sie in sein Log, und starten Sie diesen Lauf allein.</translation>
    </message>
    <message>
        <source>Job %1 belongs to this sweep, but its record does not say which tasks it has.</source>
        <translation>Job %1 gehört zu diesem Sweep, aber dessen Aufzeichnung nennt seine Tasks nicht.</translation>
    </message>
    <message>
        <source>Open Outrigger on the computer that submitted it, wait until it starts, or cancel it.</source>
        <translation>Öffnen Sie Outrigger auf dem Computer, der ihn abgeschickt hat, warten Sie auf seinen Start, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Some tasks of %1 may still be on their way to the queue.</source>
        <translation>Einige Tasks von %1 sind vielleicht noch auf dem Weg in die Warteschlange.</translation>
    </message>
    <message>
        <source>Try again in two minutes.</source>
        <translation>Versuchen Sie es in zwei Minuten erneut.</translation>
    </message>
    <message>
        <source>No task of %1 has failed.</source>
        <translation>Kein Task von %1 ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Those tasks are waiting or running, or are not the sweep&apos;s.</source>
        <translation>Diese Tasks warten oder laufen, oder gehören nicht zum Sweep.</translation>
    </message>
    <message>
        <source>The step %1 is still running.</source>
        <translation>Der Schritt %1 läuft noch.</translation>
    </message>
    <message>
        <source>Wait for its end, or cancel it.</source>
        <translation>Warten Sie sein Ende ab, oder brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>These folders cannot be read, and are left out: %1</source>
        <translation>Diese Ordner sind nicht lesbar und werden ausgelassen: %1</translation>
    </message>
    <message>
        <source>These are links, and are left out: %1</source>
        <translation>Dies sind Links, die ausgelassen werden: %1</translation>
    </message>
    <message>
        <source>Stretch %1 of at most %2</source>
        <translation>Etappe %1 von höchstens %2</translation>
    </message>
    <message>
        <source>Stopped, since stretch %1 made no progress</source>
        <translation>Gestoppt, da Etappe %1 keinen Fortschritt brachte</translation>
    </message>
    <message>
        <source>Unfinished after all %1 stretches</source>
        <translation>Nach allen %1 Etappen nicht fertig</translation>
    </message>
    <message>
        <source>Ended in stretch %1 of at most %2</source>
        <translation>In Etappe %1 von höchstens %2 beendet</translation>
    </message>
    <message>
        <source>The signal would come %1 before the limit, and a stretch lasts only %2.</source>
        <translation>Das Signal käme %1 vor dem Limit, und eine Etappe dauert nur %2.</translation>
    </message>
    <message>
        <source>There is no run %1 on %2 to wait for.</source>
        <translation>Auf %2 gibt es keinen Lauf %1, auf den sich warten ließe.</translation>
    </message>
    <message>
        <source>A run can wait only for one on the same cluster.</source>
        <translation>Ein Lauf kann nur auf einen auf demselben Cluster warten.</translation>
    </message>
    <message>
        <source>The project has no steps.</source>
        <translation>Das Projekt hat keine Schritte.</translation>
    </message>
    <message>
        <source>Describe them in outrigger.toml. The manual&apos;s page on experiments has an example.</source>
        <translation>Beschreiben Sie sie in outrigger.toml. Die Handbuchseite zu Experimenten hat ein Beispiel.</translation>
    </message>
    <message>
        <source>“%1” cannot be a step&apos;s name.</source>
        <translation>„%1“ kann kein Name eines Schritts sein.</translation>
    </message>
    <message>
        <source>Give each step a name of its own, of letters, digits, - and _.</source>
        <translation>Geben Sie jedem Schritt einen eigenen Namen aus Buchstaben, Ziffern, - und _.</translation>
    </message>
    <message>
        <source>The step %1 needs a script inside the project.</source>
        <translation>Der Schritt %1 braucht ein Skript innerhalb des Projekts.</translation>
    </message>
    <message>
        <source>A pipeline can have at most %1 steps.</source>
        <translation>Eine Pipeline kann höchstens %1 Schritte haben.</translation>
    </message>
    <message>
        <source>Make some of them a sweep.</source>
        <translation>Fassen Sie einige zu einem Sweep zusammen.</translation>
    </message>
    <message>
        <source>A run can go on for 0 to %1 more stretches.</source>
        <translation>Ein Lauf kann 0 bis %1 weitere Etappen haben.</translation>
    </message>
    <message>
        <source>The signal must be one of %1.</source>
        <translation>Das Signal muss eines von %1 sein.</translation>
    </message>
    <message>
        <source>The signal can come at most %L1 seconds before the limit.</source>
        <translation>Das Signal kann höchstens %L1 Sekunden vor dem Limit kommen.</translation>
    </message>
    <message>
        <source>A sweep can have at most %L1 tasks, and %2 of values.</source>
        <translation>Ein Sweep kann höchstens %L1 Tasks und %2 an Werten haben.</translation>
    </message>
    <message>
        <source>Use fewer values, or make several sweeps.</source>
        <translation>Nehmen Sie weniger Werte oder mehrere Sweeps.</translation>
    </message>
    <message>
        <source>“%1” cannot be a parameter&apos;s name.</source>
        <translation>„%1“ kann kein Name eines Parameters sein.</translation>
    </message>
    <message>
        <source>It becomes a variable, so use letters, digits and _, and begin with a letter.</source>
        <translation>Er wird zu einer Variablen. Verwenden Sie Buchstaben, Ziffern und _, und beginnen Sie mit einem Buchstaben.</translation>
    </message>
    <message>
        <source>The shell or Slurm has a variable %1 of its own.</source>
        <translation>Die Shell oder Slurm hat selbst eine Variable %1.</translation>
    </message>
    <message>
        <source>The parameter %1 is given twice.</source>
        <translation>Der Parameter %1 ist zweimal angegeben.</translation>
    </message>
    <message>
        <source>Give all its values in one place.</source>
        <translation>Geben Sie alle seine Werte an einer Stelle an.</translation>
    </message>
    <message>
        <source>A value holds a NUL byte.</source>
        <translation>Ein Wert enthält ein NUL-Byte.</translation>
    </message>
    <message>
        <source>A value of %1 looks like a token or password, and would be recorded.</source>
        <translation>Ein Wert von %1 sieht wie ein Token oder Passwort aus und würde aufgezeichnet.</translation>
    </message>
    <message>
        <source>The range %1 does not lead from its start to its end.</source>
        <translation>Der Bereich %1 führt nicht von seinem Anfang zu seinem Ende.</translation>
    </message>
    <message>
        <source>Write 1..5, or 0..1:0.25 with a step, or 1e-5..1e-2*10 with a factor.</source>
        <translation>Schreiben Sie 1..5, oder 0..1:0.25 mit einer Schrittweite, oder 1e-5..1e-2*10 mit einem Faktor.</translation>
    </message>
    <message>
        <source>One of the values of %1 is empty.</source>
        <translation>Einer der Werte von %1 ist leer.</translation>
    </message>
    <message>
        <source>Remove the spare comma, or give the values as rows.</source>
        <translation>Entfernen Sie das überzählige Komma, oder geben Sie die Werte als Zeilen an.</translation>
    </message>
    <message>
        <source>“%1” names no values.</source>
        <translation>„%1“ nennt keine Werte.</translation>
    </message>
    <message>
        <source>There is no row of values.</source>
        <translation>Es gibt keine Zeile mit Werten.</translation>
    </message>
    <message>
        <source>The first row names the parameters, and each further row is a task.</source>
        <translation>Die erste Zeile nennt die Parameter, und jede weitere ist ein Task.</translation>
    </message>
    <message>
        <source>Row %1 has another number of cells than the first: %2 in place of %3.</source>
        <translation>Zeile %1 hat eine andere Zahl von Zellen als die erste: %2 statt %3.</translation>
    </message>
    <message>
        <source>Put a value that holds a comma in quotes.</source>
        <translation>Setzen Sie einen Wert mit Komma in Anführungszeichen.</translation>
    </message>
    <message>
        <source>Give a value for each, or start another sweep.</source>
        <translation>Geben Sie für jeden einen Wert an, oder starten Sie einen anderen Sweep.</translation>
    </message>
    <message>
        <source>Give other values.</source>
        <translation>Geben Sie andere Werte an.</translation>
    </message>
    <message>
        <source>Line %1 of the script sets %2, so the sweep&apos;s value of that variable is lost.</source>
        <translation>Zeile %1 des Skripts setzt %2, sodass der Wert des Sweeps für diese Variable verloren geht.</translation>
    </message>
    <message>
        <source>%1 CPU-hours</source>
        <translation>%1 CPU-Stunden</translation>
    </message>
    <message>
        <source>%1 node-hours</source>
        <translation>%1 Knotenstunden</translation>
    </message>
    <message>
        <source>%1 billing hours</source>
        <translation>%1 Abrechnungsstunden</translation>
    </message>
    <message>
        <source>%1 hours of %2</source>
        <translation>%1 Stunden %2</translation>
    </message>
    <message>
        <source>The account %1 has %2 left, of %3.</source>
        <translation>Das Konto %1 hat noch %2 von %3.</translation>
    </message>
    <message>
        <source>In the account %1 you have %2 left, of %3.</source>
        <translation>Im Konto %1 haben Sie noch %2 von %3.</translation>
    </message>
    <message>
        <source>The QOS %1 has %2 left, of %3.</source>
        <translation>Die QOS %1 hat noch %2 von %3.</translation>
    </message>
    <message>
        <source>Jobs that need more will not start.</source>
        <translation>Jobs, die mehr brauchen, starten nicht.</translation>
    </message>
    <message>
        <source>The recent rate of use is unknown.</source>
        <translation>Der jüngste Verbrauch ist unbekannt.</translation>
    </message>
    <message>
        <source>Little or none was used in the last week.</source>
        <translation>In der letzten Woche wurde wenig oder nichts verbraucht.</translation>
    </message>
    <message>
        <source>At last week&apos;s rate, %1 a day, it runs out about %2.</source>
        <translation>Beim Verbrauch der letzten Woche, %1 am Tag, reicht es etwa bis %2.</translation>
    </message>
    <message>
        <source>These steps ask for more time than is allowed, and need more stretches: %1</source>
        <translation>Diese Schritte verlangen mehr Zeit als erlaubt und brauchen mehr Etappen: %1</translation>
    </message>
    <message>
        <source>Give either --on or --off.</source>
        <translation>Geben Sie entweder --on oder --off an.</translation>
    </message>
    <message>
        <source>Building the guard on the login node. The first time, this takes some minutes.</source>
        <translation>Die Vorprüfung wird auf dem Login-Knoten gebaut. Beim ersten Mal dauert das einige Minuten.</translation>
    </message>
    <message>
        <source>To guard a job that you submit yourself, put this line after its #SBATCH lines:</source>
        <translation>Um einen selbst eingereichten Job vorzuprüfen, setzen Sie diese Zeile hinter seine #SBATCH-Zeilen:</translation>
    </message>
    <message>
        <source>Build the guard, and print the line that adds it to any job script.</source>
        <translation>Die Vorprüfung bauen und die Zeile ausgeben, die sie in jedes Jobskript einfügt.</translation>
    </message>
    <message>
        <source>From now on, guard only the jobs for which you ask.</source>
        <translation>Ab jetzt nur Jobs vorprüfen, für die Sie es verlangen.</translation>
    </message>
    <message>
        <source>From now on, guard runs and the window&apos;s jobs if they have GPUs.</source>
        <translation>Ab jetzt Läufe und Jobs aus dem Fenster vorprüfen, wenn sie GPUs haben.</translation>
    </message>
    <message>
        <source>Check its GPUs before the script starts, and move it off a bad node.</source>
        <translation>Seine GPUs vor dem Start des Skripts prüfen und ihn von einem schlechten Knoten verlegen.</translation>
    </message>
    <message>
        <source>Do not check its GPUs before the script starts.</source>
        <translation>Seine GPUs vor dem Start des Skripts nicht prüfen.</translation>
    </message>
    <message>
        <source>It now waits for another node.</source>
        <translation>Er wartet jetzt auf einen anderen Knoten.</translation>
    </message>
    <message>
        <source>Then: %1</source>
        <translation>Danach: %1</translation>
    </message>
    <message>
        <source>Your script had not started there.</source>
        <translation>Ihr Skript war dort noch nicht gestartet.</translation>
    </message>
    <message>
        <source>None on record</source>
        <translation>Keine verzeichnet</translation>
    </message>
    <message>
        <source>GPU check</source>
        <translation>GPU-Prüfung</translation>
    </message>
    <message>
        <source>a GPU</source>
        <translation>eine GPU</translation>
    </message>
    <message>
        <source>an earlier job had found a faulty GPU there</source>
        <translation>ein früherer Job hatte dort eine defekte GPU gefunden</translation>
    </message>
    <message>
        <source>a GPU was missing</source>
        <translation>eine GPU fehlte</translation>
    </message>
    <message>
        <source>the GPU driver could not be opened</source>
        <translation>der GPU-Treiber ließ sich nicht öffnen</translation>
    </message>
    <message>
        <source>another process was using %1</source>
        <translation>ein anderer Prozess nutzte %1</translation>
    </message>
    <message>
        <source>%1 was far slower than the others</source>
        <translation>%1 war viel langsamer als die anderen</translation>
    </message>
    <message>
        <source>%1 had a memory error</source>
        <translation>%1 hatte einen Speicherfehler</translation>
    </message>
    <message>
        <source>%1 stopped working</source>
        <translation>%1 fiel aus</translation>
    </message>
    <message>
        <source>%1 gave wrong results</source>
        <translation>%1 lieferte falsche Ergebnisse</translation>
    </message>
    <message>
        <source>1 GPU checked before the start</source>
        <translation>1 GPU vor dem Start geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs checked before the start</source>
        <translation>
            <numerusform>%n GPU vor dem Start geprüft</numerusform>
            <numerusform>%n GPUs vor dem Start geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>The GPUs could not be checked before the start. %1</source>
        <translation>Die GPUs konnten vor dem Start nicht geprüft werden. %1</translation>
    </message>
    <message>
        <source>Started despite this: %1</source>
        <translation>Trotzdem gestartet: %1</translation>
    </message>
    <message>
        <source>Moved from %1: %2</source>
        <translation>Von %1 verlegt: %2</translation>
    </message>
    <message>
        <source>Not started on %1: %2</source>
        <translation>Auf %1 nicht gestartet: %2</translation>
    </message>
    <message>
        <source>Checked while it ran on %1: %2</source>
        <translation>Im Lauf auf %1 geprüft: %2</translation>
    </message>
    <message>
        <source>The GPUs could not be checked while it ran</source>
        <translation>Die GPUs konnten im Lauf nicht geprüft werden</translation>
    </message>
    <message>
        <source>1 GPU checked while it ran</source>
        <translation>1 GPU im Lauf geprüft</translation>
    </message>
    <message numerus="yes">
        <source>%n GPUs checked while it ran</source>
        <translation>
            <numerusform>%n GPU im Lauf geprüft</numerusform>
            <numerusform>%n GPUs im Lauf geprüft</numerusform>
        </translation>
    </message>
    <message>
        <source>MIOpen could not write its usual cache, and got a private folder</source>
        <translation>MIOpen konnte seinen üblichen Cache nicht schreiben und erhielt einen privaten Ordner</translation>
    </message>
    <message>
        <source>Keep your jobs off the node for now, and send the report to the cluster&apos;s support.</source>
        <translation>Halten Sie Ihre Jobs vorerst von dem Knoten fern und senden Sie den Bericht an den Support des Clusters.</translation>
    </message>
    <message>
        <source>Another process holds its memory</source>
        <translation>Ein anderer Prozess belegt ihren Speicher</translation>
    </message>
    <message>
        <source>Another process keeps it busy</source>
        <translation>Ein anderer Prozess lastet sie aus</translation>
    </message>
    <message>
        <source>It runs very hot</source>
        <translation>Sie läuft sehr heiß</translation>
    </message>
    <message>
        <source>Bad memory is still in use</source>
        <translation>Defekter Speicher ist noch in Gebrauch</translation>
    </message>
    <message>
        <source>Bad memory could not be taken out of use</source>
        <translation>Defekter Speicher konnte nicht stillgelegt werden</translation>
    </message>
    <message>
        <source>Far slower than this model was in earlier checks</source>
        <translation>Viel langsamer als dieses Modell in früheren Prüfungen</translation>
    </message>
    <message>
        <source>Copies to another GPU are slow</source>
        <translation>Kopien zu einer anderen GPU sind langsam</translation>
    </message>
    <message>
        <source>It stopped together with a faulty GPU</source>
        <translation>Sie fiel zusammen mit einer defekten GPU aus</translation>
    </message>
    <message>
        <source>It passed the same check when it ran alone.</source>
        <translation>Allein bestand sie dieselbe Prüfung.</translation>
    </message>
    <message>
        <source>Other processes</source>
        <translation>Andere Prozesse</translation>
    </message>
    <message>
        <source>Checked by a job&apos;s guard: %1 of the node&apos;s GPUs</source>
        <translation>Von der Vorprüfung eines Jobs geprüft: %1 der GPUs des Knotens</translation>
    </message>
    <message>
        <source>No earlier check had tested it, so it is not known when the fault began.</source>
        <translation>Keine frühere Prüfung hatte sie getestet, daher ist unbekannt, wann der Fehler begann.</translation>
    </message>
    <message>
        <source>Waits a moment after being requeued</source>
        <translation>Wartet nach dem erneuten Einreihen einen Moment</translation>
    </message>
    <message>
        <source>the project&apos;s files</source>
        <translation>die Dateien des Projekts</translation>
    </message>
    <message>
        <source>the script (%1)</source>
        <translation>das Skript (%1)</translation>
    </message>
    <message>
        <source>the arguments</source>
        <translation>die Argumente</translation>
    </message>
    <message>
        <source>the partition (it was %1)</source>
        <translation>die Partition (sie war %1)</translation>
    </message>
    <message>
        <source>the amount of GPUs, nodes or memory</source>
        <translation>die Menge an GPUs, Knoten oder Speicher</translation>
    </message>
    <message>
        <source>the nodes (it ran on %1)</source>
        <translation>die Knoten (er lief auf %1)</translation>
    </message>
    <message>
        <source>Changed since job %1, the last of this name that succeeded: %2.</source>
        <translation>Geändert seit Job %1, dem letzten erfolgreichen dieses Namens: %2.</translation>
    </message>
    <message>
        <source>Job %1 succeeded with the same script on the same nodes.</source>
        <translation>Job %1 war mit demselben Skript auf denselben Knoten erfolgreich.</translation>
    </message>
    <message>
        <source>Line %1 of the job script has a mistake</source>
        <translation>Zeile %1 des Jobskripts enthält einen Fehler</translation>
    </message>
    <message>
        <source>Open the script in the editor, which marks the line.</source>
        <translation>Öffnen Sie das Skript im Editor, der die Zeile markiert.</translation>
    </message>
    <message>
        <source>Open the script in the editor, which offers a fix.</source>
        <translation>Öffnen Sie das Skript im Editor, der eine Korrektur anbietet.</translation>
    </message>
    <message>
        <source>The job was cancelled</source>
        <translation>Der Job wurde abgebrochen</translation>
    </message>
    <message>
        <source>Accounting does not say by whom. Slurm itself cancels a job whose dependency has failed.</source>
        <translation>Das Accounting sagt nicht, von wem. Slurm selbst bricht einen Job ab, dessen Abhängigkeit fehlgeschlagen ist.</translation>
    </message>
    <message>
        <source>You cancelled this job</source>
        <translation>Sie haben diesen Job abgebrochen</translation>
    </message>
    <message>
        <source>The request came from your account: from you, or from one of your scripts.</source>
        <translation>Die Anforderung kam von Ihrem Konto: von Ihnen oder einem Ihrer Skripte.</translation>
    </message>
    <message>
        <source>An administrator or the system cancelled this job</source>
        <translation>Ein Administrator oder das System hat diesen Job abgebrochen</translation>
    </message>
    <message>
        <source>Another user, with the id %1, cancelled this job</source>
        <translation>Ein anderer Benutzer mit der ID %1 hat diesen Job abgebrochen</translation>
    </message>
    <message>
        <source>Sites do that before maintenance, and for jobs that leave GPUs idle or harm a file system.</source>
        <translation>Rechenzentren tun das vor Wartungen und bei Jobs, die GPUs ungenutzt lassen oder einem Dateisystem schaden.</translation>
    </message>
    <message>
        <source>Look for a mail from the site, or ask it why, before you submit the job again.</source>
        <translation>Suchen Sie nach einer Mail des Rechenzentrums oder fragen Sie nach dem Grund, bevor Sie den Job erneut einreichen.</translation>
    </message>
    <message>
        <source>Line %1 of the job script may be why: %2</source>
        <translation>Zeile %1 des Jobskripts könnte der Grund sein: %2</translation>
    </message>
    <message>
        <source>The program stopped with this error.</source>
        <translation>Das Programm hat mit diesem Fehler angehalten.</translation>
    </message>
    <message>
        <source>Look at that line, and at the values that reach it.</source>
        <translation>Sehen Sie sich diese Zeile an und die Werte, die dort ankommen.</translation>
    </message>
    <message>
        <source>Read the lines around it in the log.</source>
        <translation>Lesen Sie die Zeilen darum herum im Log.</translation>
    </message>
    <message>
        <source>This error came first, and the rest follows from it.</source>
        <translation>Dieser Fehler kam zuerst, und der Rest folgt daraus.</translation>
    </message>
    <message>
        <source>In the program&apos;s own code, it happened at line %1 of %2.</source>
        <translation>Im eigenen Code des Programms geschah es in Zeile %1 von %2.</translation>
    </message>
    <message>
        <source>It has written nothing for at least %1, though until then it wrote every %2 or more often.</source>
        <translation>Er hat seit mindestens %1 nichts geschrieben, obwohl er bis dahin alle %2 oder öfter schrieb.</translation>
    </message>
    <message>
        <source>It has written nothing for at least %1.</source>
        <translation>Er hat seit mindestens %1 nichts geschrieben.</translation>
    </message>
    <message>
        <source>All of its GPUs are idle.</source>
        <translation>Alle seine GPUs sind untätig.</translation>
    </message>
    <message>
        <source>Its GPUs are fully busy, as they also are while ranks wait for each other.</source>
        <translation>Seine GPUs sind voll ausgelastet, wie auch dann, wenn Ränge aufeinander warten.</translation>
    </message>
    <message>
        <source>Its GPUs are still working.</source>
        <translation>Seine GPUs arbeiten noch.</translation>
    </message>
    <message>
        <source>Its GPUs are not being sampled.</source>
        <translation>Seine GPUs werden nicht gemessen.</translation>
    </message>
    <message>
        <source>The job may have hung</source>
        <translation>Der Job hängt womöglich</translation>
    </message>
    <message>
        <source>Look at its GPUs, or open a shell in the job. If it is stuck, cancel it, since it goes on using your allocation.</source>
        <translation>Sehen Sie sich seine GPUs an oder öffnen Sie eine Shell im Job. Hängt er, brechen Sie ihn ab, denn er verbraucht weiter Ihr Kontingent.</translation>
    </message>
    <message>
        <source>The guard found no fault: %1.</source>
        <translation>Die Vorprüfung hat keinen Fehler gefunden: %1.</translation>
    </message>
    <message>
        <source>%1 of %2 nodes</source>
        <translation>%1 von %2 Knoten</translation>
    </message>
    <message>
        <source>1 node</source>
        <translation>1 Knoten</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>1 process</source>
        <translation>1 Prozess</translation>
    </message>
    <message numerus="yes">
        <source>%n processes</source>
        <translation>
            <numerusform>%n Prozess</numerusform>
            <numerusform>%n Prozesse</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, 1 GPU</source>
        <translation>%1, 1 GPU</translation>
    </message>
    <message>
        <source>%1, which can use %2 of %3 GPUs</source>
        <translation>%1, die %2 von %3 GPUs nutzen können</translation>
    </message>
    <message>
        <source>%1, %2 of %3 GPUs used</source>
        <translation>%1, %2 von %3 GPUs genutzt</translation>
    </message>
    <message>
        <source>conda init only edits ~/.bashrc, which a batch job does not read.</source>
        <translation>conda init ändert nur ~/.bashrc, die ein Batch-Job nicht liest.</translation>
    </message>
    <message>
        <source>“%1 activate” fails in a shell that has not run its hook, and the job goes on without the environment.</source>
        <translation>„%1 activate“ scheitert in einer Shell, die seinen Hook nicht ausgeführt hat, und der Job läuft ohne die Umgebung weiter.</translation>
    </message>
    <message>
        <source>Run the hook first</source>
        <translation>Zuerst den Hook ausführen</translation>
    </message>
    <message>
        <source>The script runs under sh. Where that is not Bash, as on Ubuntu, “%1” is not found and the job goes on without it.</source>
        <translation>Das Skript läuft unter sh. Wo das nicht Bash ist, etwa auf Ubuntu, wird „%1“ nicht gefunden, und der Job läuft ohne es weiter.</translation>
    </message>
    <message>
        <source>This runs in the background, and nothing waits for it. The script ends at once, and Slurm kills the work.</source>
        <translation>Das läuft im Hintergrund, und nichts wartet darauf. Das Skript endet sofort, und Slurm beendet die Arbeit.</translation>
    </message>
    <message>
        <source>Add wait</source>
        <translation>wait hinzufügen</translation>
    </message>
    <message>
        <source>Slurm runs a copy of the script from a folder of its own, so the files beside the original are not found there. $SLURM_SUBMIT_DIR is the folder that the job was submitted from.</source>
        <translation>Slurm führt eine Kopie des Skripts aus einem eigenen Ordner aus, daher fehlen dort die Dateien neben dem Original. $SLURM_SUBMIT_DIR ist der Ordner, aus dem der Job eingereicht wurde.</translation>
    </message>
    <message>
        <source>The job goes to GPU nodes, but asks for no GPU. On most clusters it then gets none, and fails or runs on the CPU.</source>
        <translation>Der Job geht auf GPU-Knoten, fordert aber keine GPU an. Auf den meisten Clustern bekommt er dann keine und scheitert oder läuft auf der CPU.</translation>
    </message>
    <message>
        <source>So the command ends here, and line %1 runs as one of its own.</source>
        <translation>Der Befehl endet also hier, und Zeile %1 läuft als eigener Befehl.</translation>
    </message>
    <message>
        <source>A backslash continues a line only as its very last character.</source>
        <translation>Ein Backslash setzt eine Zeile nur als ihr allerletztes Zeichen fort.</translation>
    </message>
    <message>
        <source>Remove what follows the backslash</source>
        <translation>Entfernen, was auf den Backslash folgt</translation>
    </message>
    <message>
        <source>A comment or an empty line cannot stand inside a continued command.</source>
        <translation>Ein Kommentar oder eine Leerzeile darf nicht in einem fortgesetzten Befehl stehen.</translation>
    </message>
    <message>
        <source>Remove this line</source>
        <translation>Diese Zeile entfernen</translation>
    </message>
    <message>
        <source>This line has no backslash at its end.</source>
        <translation>Diese Zeile hat keinen Backslash am Ende.</translation>
    </message>
    <message>
        <source>Add the backslash</source>
        <translation>Backslash hinzufügen</translation>
    </message>
    <message>
        <source>With no space beside this backslash, the next line&apos;s option becomes part of this word.</source>
        <translation>Ohne Leerzeichen neben diesem Backslash wird die Option der nächsten Zeile Teil dieses Worts.</translation>
    </message>
    <message>
        <source>Add a space</source>
        <translation>Leerzeichen hinzufügen</translation>
    </message>
    <message>
        <source>This backslash makes the next command, “%1”, an argument of this one.</source>
        <translation>Dieser Backslash macht den nächsten Befehl, „%1“, zu einem Argument dieses Befehls.</translation>
    </message>
    <message>
        <source>Remove the backslash</source>
        <translation>Backslash entfernen</translation>
    </message>
    <message>
        <source>Start with %1</source>
        <translation>Mit %1 beginnen</translation>
    </message>
    <message>
        <source>--ntasks-per-gpu needs a GPU count, a task count or a fixed number of nodes.</source>
        <translation>--ntasks-per-gpu braucht eine GPU-Anzahl, eine Task-Anzahl oder eine feste Zahl von Knoten.</translation>
    </message>
    <message>
        <source>After the image, %1 goes to the program and not to the container, which then has no GPU.</source>
        <translation>Nach dem Image geht %1 an das Programm und nicht an den Container, der dann keine GPU hat.</translation>
    </message>
    <message>
        <source>Move it before the image</source>
        <translation>Vor das Image verschieben</translation>
    </message>
    <message>
        <source>Without --nv, the container cannot use NVIDIA GPUs. The program will fail, or run on the CPU.</source>
        <translation>Ohne --nv kann der Container keine NVIDIA-GPUs nutzen. Das Programm wird scheitern oder auf der CPU laufen.</translation>
    </message>
    <message>
        <source>Add --nv</source>
        <translation>--nv hinzufügen</translation>
    </message>
    <message>
        <source>A process can use only one MIG slice, and NCCL does not join slices. Of these %1, the others stay idle or the program fails. Ask for one larger slice, or for whole GPUs.</source>
        <translation>Ein Prozess kann nur einen MIG-Teil nutzen, und NCCL verbindet keine Teile. Von diesen %1 bleiben die übrigen ungenutzt, oder das Programm scheitert. Fordern Sie einen größeren Teil oder ganze GPUs an.</translation>
    </message>
    <message>
        <source>Ask for one slice</source>
        <translation>Einen Teil anfordern</translation>
    </message>
    <message>
        <source>Launch it on every node</source>
        <translation>Auf jedem Knoten starten</translation>
    </message>
    <message>
        <source>Start it with srun</source>
        <translation>Mit srun starten</translation>
    </message>
    <message>
        <source>%1 asks for %2 nodes, but the job has %3. It will fail at once.</source>
        <translation>%1 verlangt %2 Knoten, aber der Job hat %3. Es wird sofort scheitern.</translation>
    </message>
    <message>
        <source>%1 starts %2 processes, but the job has room for %3. It will be refused, or crowd the CPUs.</source>
        <translation>%1 startet %2 Prozesse, aber der Job hat Platz für %3. Es wird abgelehnt oder überlastet die CPUs.</translation>
    </message>
    <message>
        <source>%1 needs a number, but gets “%2”. It will fail at once.</source>
        <translation>%1 braucht eine Zahl, bekommt aber „%2“. Es wird sofort scheitern.</translation>
    </message>
    <message>
        <source>%1 starts %2 copies of %3, and each starts all of the processes for itself. Use only one of the two.</source>
        <translation>%1 startet %2 Kopien von %3, und jede startet alle Prozesse für sich. Nutzen Sie nur eines von beiden.</translation>
    </message>
    <message>
        <source>%1 starts %2 copies of %3 on each node, and each starts processes for the same GPUs and port. The job will hang or fail. It needs one task for each node.</source>
        <translation>%1 startet auf jedem Knoten %2 Kopien von %3, und jede startet Prozesse für dieselben GPUs und denselben Port. Der Job wird hängen oder scheitern. Er braucht einen Task je Knoten.</translation>
    </message>
    <message>
        <source>%1 expects %2 nodes, but without srun it starts only on the first. It will wait for the others until it times out.</source>
        <translation>%1 erwartet %2 Knoten, startet ohne srun aber nur auf dem ersten. Es wird bis zum Timeout auf die anderen warten.</translation>
    </message>
    <message>
        <source>Without a host file, %1 uses only the first of the job&apos;s %2 nodes.</source>
        <translation>Ohne Hostdatei nutzt %1 nur den ersten der %2 Knoten des Jobs.</translation>
    </message>
    <message>
        <source>Without srun, %1 runs only on the first of the job&apos;s %2 nodes. The others stay idle.</source>
        <translation>Ohne srun läuft %1 nur auf dem ersten der %2 Knoten des Jobs. Die anderen bleiben ungenutzt.</translation>
    </message>
    <message>
        <source>%1 is set up for a single node, but runs on %2. Each will do the same work by itself.</source>
        <translation>%1 ist für einen einzelnen Knoten eingerichtet, läuft aber auf %2. Jeder wird für sich dieselbe Arbeit tun.</translation>
    </message>
    <message>
        <source>%1 starts %2 of its processes on each node, where the job has %3 of the GPUs.</source>
        <translation>%1 startet auf jedem Knoten %2 seiner Prozesse, wo der Job %3 der GPUs hat.</translation>
    </message>
    <message>
        <source>%1 counts those of all nodes.</source>
        <translation>%1 zählt die aller Knoten.</translation>
    </message>
    <message>
        <source>Those without a GPU will fail.</source>
        <translation>Die ohne GPU werden scheitern.</translation>
    </message>
    <message>
        <source>The other GPUs stay idle, unless a process drives several.</source>
        <translation>Die anderen GPUs bleiben ungenutzt, sofern nicht ein Prozess mehrere ansteuert.</translation>
    </message>
    <message>
        <source>Without srun, %1 runs as one process, though the job has %2 tasks.</source>
        <translation>Ohne srun läuft %1 als ein Prozess, obwohl der Job %2 Tasks hat.</translation>
    </message>
    <message>
        <source>In a job with a task count, Lightning starts no processes of its own. Without srun and a task for each GPU, it will hang or use one GPU.</source>
        <translation>In einem Job mit Task-Anzahl startet Lightning keine eigenen Prozesse. Ohne srun und einen Task je GPU wird es hängen oder nur eine GPU nutzen.</translation>
    </message>
    <message>
        <source>Under Slurm, JAX gives each task one GPU, unless the program names its local_device_ids. With one task on each node, the other GPUs stay idle.</source>
        <translation>Unter Slurm gibt JAX jedem Task eine GPU, sofern das Programm nicht seine local_device_ids nennt. Mit einem Task je Knoten bleiben die anderen GPUs ungenutzt.</translation>
    </message>
    <message>
        <source>--nodes and --ntasks-per-node leave room for a task count of %1, not %2. Slurm will refuse the job, or ignore one of them.</source>
        <translation>--nodes und --ntasks-per-node lassen Platz für eine Task-Anzahl von %1, nicht %2. Slurm wird den Job ablehnen oder eines davon ignorieren.</translation>
    </message>
    <message>
        <source>--ntasks wins over --ntasks-per-node, so the job&apos;s task count is %1, not %2.</source>
        <translation>--ntasks hat Vorrang vor --ntasks-per-node, daher ist die Task-Anzahl des Jobs %1, nicht %2.</translation>
    </message>
    <message>
        <source>%1 does not exist, so this command will fail.</source>
        <translation>%1 existiert nicht, daher wird dieser Befehl scheitern.</translation>
    </message>
    <message>
        <source>A folder with the job&apos;s id in its name cannot exist before the job.</source>
        <translation>Ein Ordner mit der ID des Jobs im Namen kann nicht vor dem Job existieren.</translation>
    </message>
    <message>
        <source>Slurm opens the log before the script runs, so its mkdir comes too late.</source>
        <translation>Slurm öffnet das Log, bevor das Skript läuft, daher kommt dessen mkdir zu spät.</translation>
    </message>
    <message>
        <source>Slurm before 23.02 then fails the job with no output.</source>
        <translation>Slurm vor 23.02 lässt den Job dann ohne Ausgabe scheitern.</translation>
    </message>
    <message>
        <source>The batch shell expands this before %1 starts the tasks, so %2 is 0 in all of them.</source>
        <translation>Die Batch-Shell setzt das ein, bevor %1 die Tasks startet, daher ist %2 in allen 0.</translation>
    </message>
    <message>
        <source>the rank</source>
        <translation>der Rang</translation>
    </message>
    <message>
        <source>A c10d rendezvous ignores it.</source>
        <translation>Ein c10d-Rendezvous ignoriert ihn.</translation>
    </message>
    <message>
        <source>They will hang, or all do the same. Let each task expand it, as in bash -c &apos;… $SLURM_PROCID&apos;.</source>
        <translation>Sie werden hängen oder alle dasselbe tun. Lassen Sie jeden Task es einsetzen, wie in bash -c &apos;… $SLURM_PROCID&apos;.</translation>
    </message>
    <message>
        <source>No shell expands this, so %1 gets the text “%2” and fails. Run the command with bash -c.</source>
        <translation>Keine Shell setzt das ein, daher bekommt %1 den Text „%2“ und scheitert. Führen Sie den Befehl mit bash -c aus.</translation>
    </message>
    <message>
        <source>Let the nodes number themselves</source>
        <translation>Die Knoten sich selbst nummerieren lassen</translation>
    </message>
    <message>
        <source>%1 gets the same rank on every node, so the job will hang. Each node needs its own, such as $SLURM_NODEID expanded inside the task.</source>
        <translation>%1 bekommt auf jedem Knoten denselben Rang, daher wird der Job hängen. Jeder Knoten braucht einen eigenen, etwa $SLURM_NODEID, im Task eingesetzt.</translation>
    </message>
    <message>
        <source>The job will hang. Use the first node, whose name the batch shell has in $SLURMD_NODENAME.</source>
        <translation>Der Job wird hängen. Nutzen Sie den ersten Knoten, dessen Namen die Batch-Shell in $SLURMD_NODENAME hat.</translation>
    </message>
    <message>
        <source>%1 is given no address that it reads, so each node looks for the others on itself.</source>
        <translation>%1 bekommt keine Adresse, die es liest, daher sucht jeder Knoten die anderen bei sich selbst.</translation>
    </message>
    <message>
        <source>With this address, each node looks for the others on itself.</source>
        <translation>Mit dieser Adresse sucht jeder Knoten die anderen bei sich selbst.</translation>
    </message>
    <message>
        <source>This address is the list of all nodes, and not one host.</source>
        <translation>Diese Adresse ist die Liste aller Knoten und nicht ein Host.</translation>
    </message>
    <message>
        <source>Each task draws its own value for %1, so they never meet. Derive it from $SLURM_JOB_ID.</source>
        <translation>Jeder Task zieht seinen eigenen Wert für %1, daher treffen sie sich nie. Leiten Sie ihn aus $SLURM_JOB_ID ab.</translation>
    </message>
    <message>
        <source>$%1 is set only inside the tasks that srun or mpirun starts, so it is empty here.</source>
        <translation>$%1 ist nur in den Tasks gesetzt, die srun oder mpirun startet, hier also leer.</translation>
    </message>
    <message>
        <source>Slurm sets $%1 only for a job with --%2, so it is empty unless you give that on the command line.</source>
        <translation>Slurm setzt $%1 nur für einen Job mit --%2. Es ist also leer, sofern Sie das nicht auf der Kommandozeile angeben.</translation>
    </message>
    <message>
        <source>$%1 is not exported, so it is empty in the shell that expands it here.</source>
        <translation>$%1 ist nicht exportiert, daher ist es in der Shell leer, die es hier einsetzt.</translation>
    </message>
    <message>
        <source>$%1 is set only further down, so it is still empty here.</source>
        <translation>$%1 wird erst weiter unten gesetzt, hier ist es also noch leer.</translation>
    </message>
    <message>
        <source>$%1 belongs to another scheduler, and is empty under Slurm.</source>
        <translation>$%1 gehört zu einem anderen Scheduler und ist unter Slurm leer.</translation>
    </message>
    <message>
        <source>Nothing sets $%1, so it is empty. Did you mean $%2?</source>
        <translation>Nichts setzt $%1, daher ist es leer. Meinten Sie $%2?</translation>
    </message>
    <message>
        <source>The script does not set $%1. It is empty, unless a module, a sweep or the shell that submits the job sets it.</source>
        <translation>Das Skript setzt $%1 nicht. Es ist leer, sofern nicht ein Modul, ein Sweep oder die einreichende Shell es setzt.</translation>
    </message>
    <message>
        <source>The last task, %1, reads entry %2 of %3, whose entries go from 0 to %4. It will run with an empty value.</source>
        <translation>Der letzte Task, %1, liest Eintrag %2 von %3, dessen Einträge von 0 bis %4 gehen. Er wird mit einem leeren Wert laufen.</translation>
    </message>
    <message>
        <source>sed counts lines from 1, so the array&apos;s task 0 gets no line. Start the array at 1.</source>
        <translation>sed zählt Zeilen ab 1, daher bekommt Task 0 des Arrays keine Zeile. Beginnen Sie das Array bei 1.</translation>
    </message>
    <message>
        <source>the proxy for %1</source>
        <translation>Proxy für %1</translation>
    </message>
    <message>
        <source>Set XDG_RUNTIME_DIR to a folder of yours in which programs may run.</source>
        <translation>Setzen Sie XDG_RUNTIME_DIR auf einen eigenen Ordner, in dem Programme laufen dürfen.</translation>
    </message>
    <message>
        <source>Run its ProxyCommand with plain ssh to see why. Too many wrong tries can lock your account.</source>
        <translation>Führen Sie seinen ProxyCommand mit einfachem ssh aus, um den Grund zu sehen. Zu viele Fehlversuche können Ihr Konto sperren.</translation>
    </message>
    <message>
        <source>--transport takes one of: %1.</source>
        <translation>--transport nimmt eines von: %1.</translation>
    </message>
    <message>
        <source>The SSH that logs in: auto, built-in or openssh.</source>
        <translation>Das SSH für die Anmeldung: auto, built-in oder openssh.</translation>
    </message>
    <message>
        <source>ssh does not know this host yet. Run this again with --include, which adds one line to %1, or give ssh “-F %2”.</source>
        <translation>ssh kennt diesen Host noch nicht. Wiederholen Sie den Befehl mit --include, was eine Zeile zu %1 hinzufügt, oder geben Sie ssh „-F %2“ mit.</translation>
    </message>
    <message>
        <source>This computer has too many files open.</source>
        <translation>Auf diesem Computer sind zu viele Dateien geöffnet.</translation>
    </message>
    <message>
        <source>No SSH server could be started in job %1.</source>
        <translation>In Job %1 ließ sich kein SSH-Server starten.</translation>
    </message>
    <message>
        <source>Check that Terminal can open a shell in this job, and that its node has sshd.</source>
        <translation>Prüfen Sie, ob das Terminal in diesem Job eine Shell öffnen kann und ob sein Knoten sshd hat.</translation>
    </message>
    <message>
        <source>Make an SSH host that leads into a job, for VS Code, scp or any other SSH client.</source>
        <translation>Einen SSH-Host anlegen, der in einen Job führt, für VS Code, scp oder jeden anderen SSH-Client.</translation>
    </message>
    <message>
        <source>Add one Include line to your ssh config, so that ssh finds such hosts.</source>
        <translation>Eine Include-Zeile zur ssh-Konfiguration hinzufügen, damit ssh solche Hosts findet.</translation>
    </message>
    <message>
        <source>The ProxyCommand of such a host. ssh runs it for you.</source>
        <translation>Der ProxyCommand eines solchen Hosts. ssh führt ihn für Sie aus.</translation>
    </message>
    <message>
        <source>The login cannot be shared, since no private folder takes its socket.</source>
        <translation>Die Anmeldung lässt sich nicht teilen, da kein privater Ordner ihren Socket aufnimmt.</translation>
    </message>
    <message>
        <source>Set XDG_RUNTIME_DIR to a folder that only you can enter.</source>
        <translation>Setzen Sie XDG_RUNTIME_DIR auf einen Ordner, den nur Sie betreten können.</translation>
    </message>
    <message>
        <source>Commands use this login to %1 until %2. To end it sooner, run this command with --stop.</source>
        <translation>Befehle nutzen diese Anmeldung bei %1 bis %2. Um sie früher zu beenden, führen Sie diesen Befehl mit --stop aus.</translation>
    </message>
    <message>
        <source>The process that holds the login could not be started.</source>
        <translation>Der Prozess, der die Anmeldung hält, ließ sich nicht starten.</translation>
    </message>
    <message>
        <source>--for takes a time as Slurm writes it, such as 90 (minutes) or 8:00:00, of 7 days at most.</source>
        <translation>--for nimmt eine Zeit in Slurms Schreibweise, etwa 90 (Minuten) oder 8:00:00, von höchstens 7 Tagen.</translation>
    </message>
    <message>
        <source>The login has ended.</source>
        <translation>Die Anmeldung ist beendet.</translation>
    </message>
    <message>
        <source>Log in once, so that later commands ask for no password or code.</source>
        <translation>Einmal anmelden, damit spätere Befehle nach keinem Passwort oder Code fragen.</translation>
    </message>
    <message>
        <source>How long the login lasts; by default 8:00:00.</source>
        <translation>Wie lange die Anmeldung hält; standardmäßig 8:00:00.</translation>
    </message>
    <message>
        <source>End that login now.</source>
        <translation>Diese Anmeldung jetzt beenden.</translation>
    </message>
    <message>
        <source>Save it first, with clusters --add.</source>
        <translation>Speichern Sie ihn zuerst mit clusters --add.</translation>
    </message>
    <message>
        <source>%1 has a site profile already.</source>
        <translation>%1 hat bereits ein Standortprofil.</translation>
    </message>
    <message>
        <source>Leave out --save, and copy what you need from the draft.</source>
        <translation>Lassen Sie --save weg und übernehmen Sie aus dem Entwurf, was Sie brauchen.</translation>
    </message>
    <message>
        <source>%1 now uses this profile. You can edit it, or pass it on: %2</source>
        <translation>%1 nutzt jetzt dieses Profil. Sie können es bearbeiten oder weitergeben: %2</translation>
    </message>
    <message>
        <source>Draft a site profile from what the cluster has, and print it.</source>
        <translation>Ein Standortprofil aus dem entwerfen, was der Cluster hat, und es ausgeben.</translation>
    </message>
    <message>
        <source>Also save it, and use it for this cluster.</source>
        <translation>Es auch speichern und für diesen Cluster verwenden.</translation>
    </message>
    <message>
        <source>Go on (yes/no)?</source>
        <translation>Fortfahren (yes/no)?</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <comment>a GPU, and its partitions</comment>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>None</source>
        <comment>module system</comment>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Your usual account</source>
        <translation>Ihr übliches Konto</translation>
    </message>
    <message>
        <source>Scratch folder</source>
        <translation>Scratch-Ordner</translation>
    </message>
    <message>
        <source>Project folder</source>
        <translation>Projektordner</translation>
    </message>
    <message>
        <source>Module system</source>
        <translation>Modulsystem</translation>
    </message>
    <message>
        <source>GPU compiler&apos;s module</source>
        <translation>Modul des GPU-Compilers</translation>
    </message>
    <message>
        <source>Containers</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Quota command</source>
        <translation>Befehl für die Quota</translation>
    </message>
    <message>
        <source>Allocation command</source>
        <translation>Befehl für das Kontingent</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message>
        <source>Cannot write in %1: %2.</source>
        <translation>In %1 kann nicht geschrieben werden: %2.</translation>
    </message>
    <message>
        <source>The keys for this job could not be made.</source>
        <translation>Die Schlüssel für diesen Job ließen sich nicht erzeugen.</translation>
    </message>
    <message>
        <source>Check that OpenSSH is installed on this computer.</source>
        <translation>Prüfen Sie, ob OpenSSH auf diesem Computer installiert ist.</translation>
    </message>
    <message>
        <source>Job %1 has no SSH host on this computer.</source>
        <translation>Job %1 hat auf diesem Computer keinen SSH-Host.</translation>
    </message>
    <message>
        <source>Choose “Open in VS Code” for it, or run outrigger-cli ssh-host.</source>
        <translation>Wählen Sie dafür „In VS Code öffnen“ oder führen Sie outrigger-cli ssh-host aus.</translation>
    </message>
    <message>
        <source>Job %1 is not running.</source>
        <translation>Job %1 läuft nicht.</translation>
    </message>
    <message>
        <source>Connect again once it has started.</source>
        <translation>Verbinden Sie sich erneut, sobald er gestartet ist.</translation>
    </message>
    <message>
        <source>job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message>
        <source>Your editor&apos;s job is idle</source>
        <translation>Der Job Ihres Editors ist ungenutzt</translation>
    </message>
    <message>
        <source>No editor has been connected to %1 for %2, and it still uses your allocation.</source>
        <translation>Mit %1 war seit %2 kein Editor verbunden, und er verbraucht weiter Ihr Kontingent.</translation>
    </message>
    <message>
        <source>Your editor&apos;s job ends soon</source>
        <translation>Der Job Ihres Editors endet bald</translation>
    </message>
    <message>
        <source>Save your work: %1 ends in %2.</source>
        <translation>Speichern Sie Ihre Arbeit: %1 endet in %2.</translation>
    </message>
    <message>
        <source>The window holds this login.</source>
        <translation>Das Fenster hält diese Anmeldung.</translation>
    </message>
    <message>
        <source>Log out there.</source>
        <translation>Melden Sie sich dort ab.</translation>
    </message>
    <message>
        <source>OpenSSH on this computer does not share its connection.</source>
        <translation>OpenSSH auf diesem Computer teilt seine Verbindung nicht.</translation>
    </message>
    <message>
        <source>Install OpenSSH 7.4 or later, or have this cluster use the built-in SSH.</source>
        <translation>Installieren Sie OpenSSH 7.4 oder neuer, oder lassen Sie diesen Cluster das eingebaute SSH nutzen.</translation>
    </message>
    <message>
        <source>OpenSSH could not reach %1.</source>
        <translation>OpenSSH konnte %1 nicht erreichen.</translation>
    </message>
    <message>
        <source>This site needs Kerberos. Get a ticket with kinit, and log in again.</source>
        <translation>Dieser Standort verlangt Kerberos. Holen Sie mit kinit ein Ticket und melden Sie sich erneut an.</translation>
    </message>
    <message>
        <source>Try plain ssh to see why. Too many wrong tries can lock your account.</source>
        <translation>Probieren Sie ssh direkt, um den Grund zu sehen. Zu viele Fehlversuche können Ihr Konto sperren.</translation>
    </message>
    <message>
        <source>It uses the connection that your ssh has open.</source>
        <translation>Genutzt wird die Verbindung, die Ihr ssh offen hat.</translation>
    </message>
    <message>
        <source>It uses OpenSSH, for Kerberos.</source>
        <translation>Genutzt wird OpenSSH, wegen Kerberos.</translation>
    </message>
    <message>
        <source>It uses OpenSSH, for your security key.</source>
        <translation>Genutzt wird OpenSSH, wegen Ihres Sicherheitsschlüssels.</translation>
    </message>
    <message>
        <source>It uses OpenSSH, since the built-in SSH lacks this server&apos;s encryption.</source>
        <translation>Genutzt wird OpenSSH, da dem eingebauten SSH die Verschlüsselung dieses Servers fehlt.</translation>
    </message>
    <message>
        <source>It uses OpenSSH, to check a host certificate behind a jump host.</source>
        <translation>Genutzt wird OpenSSH, um ein Host-Zertifikat hinter einem Jump-Host zu prüfen.</translation>
    </message>
    <message>
        <source>It uses OpenSSH, as you chose.</source>
        <translation>Genutzt wird OpenSSH, wie Sie es gewählt haben.</translation>
    </message>
    <message>
        <source>The shared login to %1 has ended.</source>
        <translation>Die geteilte Anmeldung bei %1 ist beendet.</translation>
    </message>
    <message>
        <source>Log in again, in the window or with outrigger-cli login.</source>
        <translation>Melden Sie sich erneut an, im Fenster oder mit outrigger-cli login.</translation>
    </message>
    <message>
        <source>OpenSSH&apos;s questions could not be passed on, so it was not started.</source>
        <translation>Die Fragen von OpenSSH ließen sich nicht weiterreichen, daher wurde es nicht gestartet.</translation>
    </message>
    <message>
        <source>The ProxyCommand did not let you log in.</source>
        <translation>Der ProxyCommand hat Sie nicht angemeldet.</translation>
    </message>
    <message>
        <source>It uses the login that Outrigger has open.</source>
        <translation>Genutzt wird die Anmeldung, die Outrigger offen hat.</translation>
    </message>
    <message>
        <source>It uses the built-in SSH.</source>
        <translation>Genutzt wird das eingebaute SSH.</translation>
    </message>
    <message>
        <source>No login to %1 is open.</source>
        <translation>Es ist keine Anmeldung bei %1 offen.</translation>
    </message>
    <message>
        <source>A login to %1 is open already, and commands use it until it ends. If the window holds it, that is when you quit.</source>
        <translation>Eine Anmeldung bei %1 ist bereits offen, und Befehle nutzen sie, bis sie endet. Hält das Fenster sie, endet sie mit diesem.</translation>
    </message>
    <message>
        <source>This computer takes it for %1. Download it by itself, under another name.</source>
        <translation>Dieser Computer hält es für %1. Laden Sie es einzeln unter einem anderen Namen herunter.</translation>
    </message>
    <message>
        <source>Its name is not valid text, which this computer needs. Rename it on the cluster.</source>
        <translation>Der Name ist kein gültiger Text, was dieser Computer verlangt. Benennen Sie es auf dem Cluster um.</translation>
    </message>
    <message>
        <source>Windows does not allow its name. Download it by itself, under another name.</source>
        <translation>Windows erlaubt diesen Namen nicht. Laden Sie es einzeln unter einem anderen Namen herunter.</translation>
    </message>
    <message>
        <source>ssh cannot read files in %1, since it gives some of those characters a meaning.</source>
        <translation>ssh kann Dateien in %1 nicht lesen, da es einigen dieser Zeichen eine Bedeutung gibt.</translation>
    </message>
    <message>
        <source>Use a data folder with a plainer name.</source>
        <translation>Verwenden Sie einen Datenordner mit einfacherem Namen.</translation>
    </message>
    <message>
        <source>This login needs OpenSSH, which on Windows cannot share its connection.</source>
        <translation>Diese Anmeldung braucht OpenSSH, das unter Windows seine Verbindung nicht teilen kann.</translation>
    </message>
    <message>
        <source>Use a key or a password with the built-in SSH, or run Outrigger for Linux in WSL.</source>
        <translation>Verwenden Sie einen Schlüssel oder ein Passwort mit dem eingebauten SSH, oder führen Sie Outrigger für Linux in WSL aus.</translation>
    </message>
    <message>
        <source>--environment-only cannot be combined with --soak or the PyTorch check.</source>
        <translation>--environment-only lässt sich nicht mit --soak oder der PyTorch-Prüfung verbinden.</translation>
    </message>
    <message>
        <source>Simulate a fault, to test that it is detected. The result is labelled and not kept.</source>
        <translation>Einen Defekt simulieren, um seine Erkennung zu testen. Das Ergebnis wird gekennzeichnet und nicht gespeichert.</translation>
    </message>
    <message>
        <source>%1 of %2 compute units tested</source>
        <translation>%1 von %2 Recheneinheiten getestet</translation>
    </message>
    <message>
        <source>A fault was simulated</source>
        <translation>Ein Defekt wurde simuliert</translation>
    </message>
    <message>
        <source>No known error was found.</source>
        <translation>Es wurde kein bekannter Fehler gefunden.</translation>
    </message>
    <message>
        <source>Give the parameter values with --grid or --points.</source>
        <translation>Geben Sie die Parameterwerte mit --grid oder --points an.</translation>
    </message>
    <message>
        <source>Add tasks to a sweep.</source>
        <translation>Einem Sweep Tasks hinzufügen.</translation>
    </message>
    <message>
        <source>Apply all safe fixes to the files, and report the other problems.</source>
        <translation>Alle sicheren Korrekturen auf die Dateien anwenden und die übrigen Probleme melden.</translation>
    </message>
    <message>
        <source>Deleted or purged on the cluster</source>
        <translation>Auf dem Cluster gelöscht oder bereinigt</translation>
    </message>
    <message>
        <source>Delete them permanently?</source>
        <translation>Endgültig löschen?</translation>
    </message>
    <message>
        <source>Runs deleted: %L1</source>
        <translation>Gelöschte Läufe: %L1</translation>
    </message>
    <message>
        <source>Nothing was deleted. To delete them, add --yes.</source>
        <translation>Es wurde nichts gelöscht. Fügen Sie zum Löschen --yes hinzu.</translation>
    </message>
    <message>
        <source>Free some quota there, or edit the cluster and change “Outrigger&apos;s folder”.</source>
        <translation>Geben Sie dort Quota frei, oder bearbeiten Sie den Cluster und ändern Sie „Outrigger-Ordner“.</translation>
    </message>
    <message>
        <source>It is not a regular file.</source>
        <translation>Es ist keine gewöhnliche Datei.</translation>
    </message>
    <message>
        <source>%1: this happened in %2 of %3 jobs on %4. Similar jobs on other nodes: %5 of %6 succeeded.</source>
        <translation>%1: Das geschah bei %2 von %3 Jobs auf %4. Ähnliche Jobs auf anderen Knoten: %5 von %6 erfolgreich.</translation>
    </message>
    <message>
        <source>The cause is unknown: Outrigger does not recognise this error.</source>
        <translation>Die Ursache ist unbekannt: Outrigger erkennt diesen Fehler nicht.</translation>
    </message>
    <message>
        <source>Outrigger cannot tell how the script should be corrected.</source>
        <translation>Outrigger kann nicht erkennen, wie das Skript zu korrigieren ist.</translation>
    </message>
    <message>
        <source>This adds to the script, before the job&apos;s work begins: %1</source>
        <translation>Dies fügt dem Skript vor der eigentlichen Arbeit des Jobs hinzu: %1</translation>
    </message>
    <message>
        <source>If the quota there is full, free some space, or edit the cluster and change “Outrigger&apos;s folder”.</source>
        <translation>Ist die Quota dort voll, geben Sie Platz frei, oder bearbeiten Sie den Cluster und ändern Sie „Outrigger-Ordner“.</translation>
    </message>
    <message>
        <source>The container uses packages from ~/.local in place of its own.</source>
        <translation>Der Container nutzt Pakete aus ~/.local statt seiner eigenen.</translation>
    </message>
    <message>
        <source>Make Python ignore ~/.local (edits %1)</source>
        <translation>Python soll ~/.local ignorieren (ändert %1)</translation>
    </message>
    <message>
        <source>Make that folder visible in every container.</source>
        <translation>Machen Sie diesen Ordner in jedem Container sichtbar.</translation>
    </message>
    <message>
        <source>%1 is not a venv or conda environment.</source>
        <translation>%1 ist keine venv- oder conda-Umgebung.</translation>
    </message>
    <message>
        <source>Give the full path of a folder in your project or scratch space.</source>
        <translation>Nennen Sie einen Ordner in Ihrem Projekt- oder Scratch-Bereich, mit absolutem Pfad.</translation>
    </message>
    <message>
        <source>%1 takes up much of your home folder.</source>
        <translation>Der %1 belegt einen großen Teil Ihres Home-Ordners.</translation>
    </message>
    <message>
        <source>Training seems to have started over</source>
        <translation>Das Training scheint von vorn begonnen zu haben</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>Nicht möglich</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>Sofort</translation>
    </message>
    <message>
        <source>Fix the problem that it reports, and try again.</source>
        <translation>Beheben Sie, was er meldet, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The login asks for this, just as ssh would in a terminal.</source>
        <translation>Die Anmeldung fragt danach, so wie ssh es in einem Terminal täte.</translation>
    </message>
    <message>
        <source>That is above the GPU-hours at which your settings say to ask (%L1).</source>
        <translation>Das liegt über den GPU-Stunden, ab denen laut Ihren Einstellungen gefragt wird (%L1).</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Erstellen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Out of date · %1</source>
        <translation>Veraltet · %1</translation>
    </message>
    <message>
        <source>Times requeued</source>
        <translation>Neu eingereiht</translation>
    </message>
    <message>
        <source>Out of date: last seen %1.</source>
        <translation>Veraltet: zuletzt gesehen %1.</translation>
    </message>
    <message>
        <source>One window for all your Slurm clusters.</source>
        <translation>Ein Fenster für alle Ihre Slurm-Cluster.</translation>
    </message>
    <message>
        <source>Open a window even if Outrigger is already running.</source>
        <translation>Ein Fenster öffnen, auch wenn Outrigger schon läuft.</translation>
    </message>
    <message>
        <source>Job scripts to open in the editor, or folders to open as projects.</source>
        <translation>Jobskripte, die im Editor, oder Ordner, die als Projekte geöffnet werden.</translation>
    </message>
    <message>
        <source>Outrigger is already running. To see its steps, quit it first or add --new-window.</source>
        <translation>Outrigger läuft bereits. Um seine Schritte zu sehen, beenden Sie es zuerst oder geben Sie --new-window an.</translation>
    </message>
    <message>
        <source>What the job is called in lists, and in the name of its log.</source>
        <translation>Wie der Job in Listen und im Namen seines Logs heißt.</translation>
    </message>
    <message>
        <source>What the job runs, as you would type it in a terminal on the cluster.</source>
        <translation>Was der Job ausführt, so wie Sie es in einem Terminal auf dem Cluster eingeben würden.</translation>
    </message>
    <message>
        <source>This job has several parts, each with its own request. The form shows one at a time.</source>
        <translation>Dieser Job hat mehrere Teile mit je eigener Anforderung. Das Formular zeigt jeweils einen.</translation>
    </message>
    <message>
        <source>A partition is a group of nodes with its own queue and limits. GPUs are often in one of their own.</source>
        <translation>Eine Partition ist eine Gruppe von Knoten mit eigener Warteschlange und eigenen Grenzen. GPUs haben oft eine eigene.</translation>
    </message>
    <message>
        <source>The account is the project that pays for the job. It is not your user name.</source>
        <translation>Das Konto ist das Projekt, das den Job bezahlt. Es ist nicht Ihr Benutzername.</translation>
    </message>
    <message>
        <source>The QOS, or quality of service, is a set of limits and a priority. Some sites need one for GPUs.</source>
        <translation>Die QOS (Quality of Service) ist ein Satz von Grenzen mit einer Priorität. Manche Standorte verlangen eine für GPUs.</translation>
    </message>
    <message>
        <source>Slurm stops the job after this long, as hours:minutes:seconds. Shorter jobs often start sooner.</source>
        <translation>Slurm beendet den Job nach dieser Zeit, als Stunden:Minuten:Sekunden. Kürzere Jobs starten oft früher.</translation>
    </message>
    <message>
        <source>How many GPUs the job gets. A program uses more than one only if it was written to.</source>
        <translation>Wie viele GPUs der Job bekommt. Ein Programm nutzt mehrere nur, wenn es dafür geschrieben ist.</translation>
    </message>
    <message>
        <source>The model of GPU. A name such as 1g.10gb is a MIG slice: a part of one GPU, here with 10 GB of memory.</source>
        <translation>Das GPU-Modell. Ein Name wie 1g.10gb ist ein MIG-Slice: ein Teil einer GPU, hier mit 10 GB Speicher.</translation>
    </message>
    <message>
        <source>How many processor cores each task gets, for example to load data. A task is one copy of your program.</source>
        <translation>Wie viele Prozessorkerne jeder Task bekommt, etwa zum Laden von Daten. Ein Task ist eine Instanz Ihres Programms.</translation>
    </message>
    <message>
        <source>The node&apos;s main memory, such as 16G, and not the GPU&apos;s. A job that uses more is stopped.</source>
        <translation>Der Hauptspeicher des Knotens, etwa 16G, nicht der der GPU. Ein Job, der mehr braucht, wird beendet.</translation>
    </message>
    <message>
        <source>A node is one computer of the cluster. More than one helps only a program that is made to span them.</source>
        <translation>Ein Knoten ist ein Rechner des Clusters. Mehrere helfen nur einem Programm, das dafür gemacht ist.</translation>
    </message>
    <message>
        <source>A task is one copy of your program that srun starts. Most jobs need only one.</source>
        <translation>Ein Task ist eine Instanz Ihres Programms, die srun startet. Die meisten Jobs brauchen nur einen.</translation>
    </message>
    <message>
        <source>Writes the command and the task count that this launcher needs, for any number of nodes.</source>
        <translation>Schreibt den Befehl und die Task-Anzahl, die dieser Starter braucht, für beliebig viele Knoten.</translation>
    </message>
    <message>
        <source>An array runs the script once for each number, such as 0-9. Each reads its own from $SLURM_ARRAY_TASK_ID.</source>
        <translation>Ein Array führt das Skript einmal je Nummer aus, etwa 0-9. Jeder Task liest seine aus $SLURM_ARRAY_TASK_ID.</translation>
    </message>
    <message>
        <source>The job stays in the queue until another of your jobs has ended.</source>
        <translation>Der Job bleibt in der Warteschlange, bis ein anderer Ihrer Jobs beendet ist.</translation>
    </message>
    <message>
        <source>When Slurm sends you an email about the job.</source>
        <translation>Wann Slurm Ihnen eine E-Mail zum Job schickt.</translation>
    </message>
    <message>
        <source>The address that Slurm&apos;s emails go to.</source>
        <translation>Die Adresse, an die Slurms E-Mails gehen.</translation>
    </message>
    <message>
        <source>A module is software that the site has installed, such as PyTorch. It must be loaded before it can be used.</source>
        <translation>Ein Modul ist Software, die der Standort installiert hat, etwa PyTorch. Es muss vor Gebrauch geladen werden.</translation>
    </message>
    <message>
        <source>A venv or conda environment on the cluster, which holds your own Python packages.</source>
        <translation>Ein venv oder eine conda-Umgebung auf dem Cluster mit Ihren eigenen Python-Paketen.</translation>
    </message>
    <message>
        <source>An image file that holds a whole system with its software. The command runs inside it.</source>
        <translation>Eine Image-Datei mit einem ganzen System samt Software. Der Befehl läuft darin.</translation>
    </message>
    <message>
        <source>Accounting is Slurm&apos;s own record of finished jobs, and of what they used.</source>
        <translation>Das Accounting ist Slurms eigenes Verzeichnis beendeter Jobs und ihres Verbrauchs.</translation>
    </message>
    <message>
        <source>Faulty %1: found on %2, and it has not passed a check since.</source>
        <translation>Defekte %1: am %2 erkannt, und keine Prüfung dieser GPU hat seither Entwarnung gegeben.</translation>
    </message>
    <message>
        <source>This node could not be checked within a day.</source>
        <translation>Dieser Knoten konnte nicht innerhalb eines Tages geprüft werden.</translation>
    </message>
    <message>
        <source>Your models would stop with “attempt to write a readonly database”. The GPUs are not at fault. A private cache folder fixes it; avoiding the node helps only for a while.</source>
        <translation>Ihre Modelle würden mit „attempt to write a readonly database“ abbrechen. An den GPUs liegt es nicht. Ein eigener Cache-Ordner behebt das; den Knoten zu meiden hilft nur vorübergehend.</translation>
    </message>
    <message>
        <source>This check&apos;s result cannot be trusted</source>
        <translation>Dem Ergebnis dieser Prüfung ist nicht zu trauen</translation>
    </message>
    <message>
        <source>The probe tests itself with a deliberate error, and did not detect it. Check again with another compiler.</source>
        <translation>Das Prüfprogramm testet sich selbst mit einem absichtlichen Fehler und hat ihn nicht erkannt. Prüfen Sie erneut mit einem anderen Compiler.</translation>
    </message>
    <message>
        <source>So it is not known whether there is a fault.</source>
        <translation>Daher ist unbekannt, ob ein Defekt vorliegt.</translation>
    </message>
    <message>
        <source>A stress test shows whether it happens again.</source>
        <translation>Ein Dauertest zeigt, ob es wieder auftritt.</translation>
    </message>
    <message>
        <source>The GPU has slowed itself down (throttling)</source>
        <translation>Die GPU hat sich gedrosselt</translation>
    </message>
    <message>
        <source>The GPU&apos;s PCIe link has fewer lanes than it should</source>
        <translation>Die PCIe-Verbindung der GPU hat weniger Lanes als vorgesehen</translation>
    </message>
    <message>
        <source>Shared (normal here)</source>
        <translation>Geteilt (hier normal)</translation>
    </message>
    <message>
        <source>Rounded to 0 (normal)</source>
        <translation>Zu 0 gerundet (normal)</translation>
    </message>
    <message>
        <source>Software problem</source>
        <translation>Softwareproblem</translation>
    </message>
    <message>
        <source>Result not valid</source>
        <translation>Ergebnis ungültig</translation>
    </message>
    <message>
        <source>Model and ECC errors</source>
        <translation>Modell und ECC-Fehler</translation>
    </message>
    <message>
        <source>Heat and PCIe link</source>
        <translation>Hitze und PCIe</translation>
    </message>
    <message>
        <source>Data transfers</source>
        <translation>Datenübertragung</translation>
    </message>
    <message>
        <source>Matrix maths</source>
        <translation>Matrixrechnung</translation>
    </message>
    <message>
        <source>Very small numbers</source>
        <translation>Sehr kleine Zahlen</translation>
    </message>
    <message>
        <source>Partly checked</source>
        <translation>Teilweise geprüft</translation>
    </message>
    <message>
        <source>The check needs %1, but your time limit there is %2.</source>
        <translation>Die Prüfung braucht %1, aber Ihr Zeitlimit dort ist %2.</translation>
    </message>
    <message>
        <source>Checks %1 of %2 GPUs on each of these nodes: %3.</source>
        <translation>Prüft %1 von %2 GPUs auf jedem dieser Knoten: %3.</translation>
    </message>
    <message>
        <source>Likely cause: the node. %1.</source>
        <translation>Wahrscheinliche Ursache: der Knoten. %1.</translation>
    </message>
    <message>
        <source>Likely cause: the node. A later check found something wrong on %1. The GPUs pane has the details.</source>
        <translation>Wahrscheinliche Ursache: der Knoten. Eine spätere Prüfung fand auf %1 ein Problem. Einzelheiten stehen im Bereich „GPUs“.</translation>
    </message>
    <message>
        <source>Likely cause: the code or its data. A later check found no fault in this job&apos;s GPUs.</source>
        <translation>Wahrscheinliche Ursache: der Code oder seine Daten. Eine spätere Prüfung fand an den GPUs dieses Jobs keinen Defekt.</translation>
    </message>
    <message>
        <source>%1 limits your jobs in the queue to %L2, and each task counts. You have %L3, and this needs %L4.</source>
        <translation>%1 begrenzt Ihre Jobs in der Warteschlange auf %L2, und jeder Task zählt. Sie haben %L3, und dies braucht %L4.</translation>
    </message>
    <message>
        <source>Nothing was submitted. Send at most %L1 now, and add the other tasks as those end.</source>
        <translation>Es wurde nichts abgeschickt. Senden Sie jetzt höchstens %L1, und fügen Sie die übrigen Tasks hinzu, wenn diese enden.</translation>
    </message>
    <message>
        <source>The run %1 has been deleted.</source>
        <translation>Der Lauf %1 wurde gelöscht.</translation>
    </message>
    <message>
        <source>Only part of %1 was submitted. %2</source>
        <translation>%1 wurde nicht vollständig abgeschickt. %2</translation>
    </message>
    <message>
        <source>There is no run to delete.</source>
        <translation>Es gibt keinen Lauf zu löschen.</translation>
    </message>
    <message>
        <source>Deleting 1 run removes its code and its results: %1.</source>
        <translation>Mit 1 Lauf werden sein Code und seine Ergebnisse gelöscht: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Deleting %n runs removes their code and their results: %1.</source>
        <translation>
            <numerusform>Mit %n Lauf werden sein Code und seine Ergebnisse gelöscht: %1.</numerusform>
            <numerusform>Mit %n Läufen werden ihr Code und ihre Ergebnisse gelöscht: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Set up by the script</source>
        <translation>Vom Skript eingerichtet</translation>
    </message>
    <message>
        <source>If a quota is full, delete old runs. Otherwise fix the problem that the cluster reports.</source>
        <translation>Falls ein Kontingent voll ist, löschen Sie alte Läufe. Beheben Sie sonst, was der Cluster meldet.</translation>
    </message>
    <message>
        <source>%1 is not a sweep.</source>
        <translation>%1 ist kein Sweep.</translation>
    </message>
    <message>
        <source>%1 is not a step of a pipeline.</source>
        <translation>%1 ist kein Schritt einer Pipeline.</translation>
    </message>
    <message>
        <source>It has been deleted, purged or moved.</source>
        <translation>Er wurde gelöscht, bereinigt oder verschoben.</translation>
    </message>
    <message>
        <source>%1 was not downloaded automatically, since the limit is %2 for a file and %3 for a run.</source>
        <translation>%1 wurde nicht von selbst geholt, da die Grenze bei %2 je Datei und %3 je Lauf liegt.</translation>
    </message>
    <message>
        <source>The code of %1 has been deleted, purged or changed on %2.</source>
        <translation>Der Code von %1 wurde auf %2 gelöscht, bereinigt oder geändert.</translation>
    </message>
    <message>
        <source>Send the signal closer to the limit, or use a longer time limit.</source>
        <translation>Wählen Sie eine kürzere Vorwarnzeit oder ein längeres Zeitlimit.</translation>
    </message>
    <message>
        <source>Type it again in place of the dots.</source>
        <translation>Setzen Sie es anstelle der Punkte ein.</translation>
    </message>
    <message>
        <source>The step %1 waits for %2, but there is no such step.</source>
        <translation>Der Schritt %1 wartet auf %2, was kein Schritt ist.</translation>
    </message>
    <message>
        <source>These steps wait for each other, so they could never start: %1.</source>
        <translation>Diese Schritte warten im Kreis und könnten nie starten: %1.</translation>
    </message>
    <message>
        <source>New tasks must have the sweep&apos;s parameters: %1.</source>
        <translation>Neue Tasks müssen die Parameter des Sweeps haben: %1.</translation>
    </message>
    <message>
        <source>The sweep already has tasks with all of these values.</source>
        <translation>Der Sweep hat schon Tasks mit all diesen Werten.</translation>
    </message>
    <message>
        <source>%1 is not sent. %2</source>
        <translation>%1 wird nicht gesendet. %2</translation>
    </message>
    <message>
        <source>More files that are not sent: %L1</source>
        <translation>Weitere Dateien, die nicht gesendet werden: %L1</translation>
    </message>
    <message>
        <source>a %1 GB part of a GPU, %2</source>
        <translation>ein Teil einer GPU mit %1 GB, %2</translation>
    </message>
    <message>
        <source>a whole node</source>
        <translation>ganzer Knoten</translation>
    </message>
    <message>
        <source>It gets whole nodes, so all their GPUs count.</source>
        <translation>Er bekommt ganze Knoten, daher zählen alle ihre GPUs.</translation>
    </message>
    <message>
        <source>%1 expects a node count of %2, but gets %3. It will wait for the rest until it times out.</source>
        <translation>%1 erwartet die Knotenzahl %2, bekommt aber %3. Es wartet bis zum Timeout auf die übrigen.</translation>
    </message>
    <message>
        <source>%1 expects a node count of %2, but gets %3. The rest will be left out, and fail.</source>
        <translation>%1 erwartet die Knotenzahl %2, bekommt aber %3. Die übrigen bleiben außen vor und scheitern.</translation>
    </message>
    <message>
        <source>Lightning needs a task for each of its devices on a node (%1), but srun starts %2. It will hang, fail or leave GPUs idle.</source>
        <translation>Lightning braucht einen Task für jedes seiner Geräte auf einem Knoten (%1), aber srun startet %2. Es wird hängen, scheitern oder GPUs ungenutzt lassen.</translation>
    </message>
    <message>
        <source>%1 expects a node count of %2, but gets %3. It will hang or fail.</source>
        <translation>%1 erwartet die Knotenzahl %2, bekommt aber %3. Es wird hängen oder scheitern.</translation>
    </message>
    <message>
        <source>%1 expects a process count of %2, but %3 starts %4. It will hang or fail.</source>
        <translation>%1 erwartet die Prozesszahl %2, aber %3 startet %4. Es wird hängen oder scheitern.</translation>
    </message>
    <message>
        <source>This job would never start: %1 needs a different result from a job that has already ended.</source>
        <translation>Dieser Job würde nie starten: %1 verlangt ein anderes Ergebnis von einem Job, der schon beendet ist.</translation>
    </message>
    <message>
        <source>sbatch accepts “%1”, but probably not with the meaning that you want.</source>
        <translation>sbatch akzeptiert „%1“, aber kaum so, wie es gemeint war.</translation>
    </message>
    <message>
        <source>With no unit, this is %1 MB.</source>
        <translation>Ohne Einheit sind das %1 MB.</translation>
    </message>
    <message>
        <source>%1 has no value, so sbatch takes “%2” as its value.</source>
        <translation>%1 hat keinen Wert und nimmt daher „%2“ als Wert.</translation>
    </message>
    <message>
        <source>Run: %1</source>
        <translation>Lauf: %1</translation>
    </message>
    <message>
        <source>Node: %1</source>
        <translation>Knoten: %1</translation>
    </message>
    <message>
        <source>1 GPU-hour</source>
        <translation>1 GPU-Stunde</translation>
    </message>
    <message>
        <source>1 CPU-hour</source>
        <translation>1 CPU-Stunde</translation>
    </message>
    <message>
        <source>1 node-hour</source>
        <translation>1 Knotenstunde</translation>
    </message>
    <message>
        <source>Would not finish before maintenance starts; try a shorter time limit</source>
        <translation>Würde nicht vor der Wartung fertig; versuchen Sie ein kürzeres Zeitlimit</translation>
    </message>
    <message>
        <source>; other tasks: </source>
        <translation>; andere Tasks: </translation>
    </message>
    <message>
        <source>Will never start: it needed a different result from %1</source>
        <translation>Startet nie: Dafür wäre ein anderes Ergebnis von %1 nötig gewesen</translation>
    </message>
    <message>
        <source>Stopped to make room for a higher-priority job</source>
        <translation>Gestoppt, um einem Job mit höherer Priorität Platz zu machen</translation>
    </message>
    <message>
        <source>This site needs Kerberos, which the built-in SSH lacks. Edit the cluster, and set “Log in with” to Automatic.</source>
        <translation>Dieser Standort braucht Kerberos, das dem eingebauten SSH fehlt. Bearbeiten Sie den Cluster und stellen Sie „Anmelden mit“ auf „Automatisch“.</translation>
    </message>
    <message>
        <source>Edit the cluster, and set “Log in with” to Automatic.</source>
        <translation>Bearbeiten Sie den Cluster und stellen Sie „Anmelden mit“ auf „Automatisch“.</translation>
    </message>
    <message>
        <source>This makes the job keep its caches in %1. What is cached already stays where it is.</source>
        <translation>Damit legt der Job seine Caches in %1 ab. Was schon im Cache liegt, bleibt, wo es ist.</translation>
    </message>
    <message>
        <source>This makes a place for your own Python packages on the cluster, which the job and notebook forms then offer. You may close Outrigger while it is made.</source>
        <translation>Dies schafft auf dem Cluster einen Ort für Ihre eigenen Python-Pakete, den die Job- und Notebook-Formulare dann anbieten. Sie dürfen Outrigger währenddessen schließen.</translation>
    </message>
    <message>
        <source>Check that plain ssh gives you a shell with bash there, and that the cluster&apos;s site profile and set-up commands suit it.</source>
        <translation>Prüfen Sie, ob Sie dort mit ssh eine Shell mit bash bekommen und ob Standortprofil und Einrichtungsbefehle des Clusters dazu passen.</translation>
    </message>
    <message>
        <source>Windows does not allow the name “%1”.</source>
        <translation>Windows erlaubt den Namen „%1“ nicht.</translation>
    </message>
    <message>
        <source>It needs the local sockets of Windows 10 or later.</source>
        <translation>Dazu sind die lokalen Sockets von Windows 10 oder neuer nötig.</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>Ihr Standard</translation>
    </message>
    <message>
        <source>This uses an account and a QOS of yours that the partition admits. Account: %1. QOS: %2.</source>
        <translation>Dies verwendet ein Konto und eine QOS von Ihnen, die die Partition zulässt. Konto: %1. QOS: %2.</translation>
    </message>
    <message>
        <source>The script does not seem to start Python.</source>
        <translation>Das Skript scheint kein Python zu starten.</translation>
    </message>
    <message>
        <source>This turns PyTorch&apos;s automatic mixed precision off for this job, also where your code turns it on. The job may need twice the GPU memory and time. Code that calls half() itself stays as it is.</source>
        <translation>Dies schaltet PyTorchs automatische gemischte Genauigkeit für diesen Job ab, auch wo Ihr Code sie einschaltet. Der Job kann doppelt so viel GPU-Speicher und Zeit brauchen. Code, der selbst half() aufruft, bleibt, wie er ist.</translation>
    </message>
    <message>
        <source>This lets ROCm count as CUDA in this job, so that PyTorch translates the extension to HIP.</source>
        <translation>Dies lässt ROCm in diesem Job als CUDA gelten, sodass PyTorch die Erweiterung in HIP übersetzt.</translation>
    </message>
    <message>
        <source>Name only the packages, such as “numpy scipy==1.13”.</source>
        <translation>Nennen Sie nur die Pakete, etwa „numpy scipy==1.13“.</translation>
    </message>
    <message>
        <source>For pip&apos;s options, use the Terminal pane.</source>
        <translation>Für die Optionen von pip nutzen Sie das Terminal.</translation>
    </message>
    <message>
        <source>This Python has no copy of pip, so download get-pip.py from pip&apos;s makers and run it.</source>
        <translation>Dieses Python hat kein pip. Laden Sie daher get-pip.py von den Machern von pip herunter und führen Sie es aus.</translation>
    </message>
    <message>
        <source>This Python lacks %1, which the job imports.</source>
        <translation>Diesem Python fehlt %1, das der Job importiert.</translation>
    </message>
    <message>
        <source>If it is a file of your own, check the job&apos;s folder instead.</source>
        <translation>Falls es eine Ihrer eigenen Dateien ist, prüfen Sie stattdessen den Ordner des Jobs.</translation>
    </message>
    <message>
        <source>Packages</source>
        <translation>Pakete</translation>
    </message>
    <message>
        <source>This Python cannot be changed. Make an environment on it, which holds your own packages, and choose that as the job&apos;s Python.</source>
        <translation>Dieses Python lässt sich nicht ändern. Legen Sie darauf eine Umgebung für Ihre eigenen Pakete an und wählen Sie diese als Python des Jobs.</translation>
    </message>
    <message>
        <source>Install packages into %1 with pip.</source>
        <translation>Pakete mit pip in %1 installieren.</translation>
    </message>
    <message>
        <source>Name a package.</source>
        <translation>Nennen Sie ein Paket.</translation>
    </message>
    <message>
        <source>Install %1 into %2</source>
        <translation>%1 in %2 installieren</translation>
    </message>
    <message>
        <source>Install packages</source>
        <translation>Pakete installieren</translation>
    </message>
    <message>
        <source>Install</source>
        <translation>Installieren</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>Veraltet</translation>
    </message>
    <message>
        <source>The folder on the cluster in which the job starts.</source>
        <translation>Der Ordner auf dem Cluster, in dem der Job startet.</translation>
    </message>
    <message>
        <source>Words that are passed to the script, which reads them as $1, $2 and so on.</source>
        <translation>Wörter, die dem Skript übergeben werden. Es liest sie als $1, $2 und so weiter.</translation>
    </message>
    <message>
        <source>Options for sbatch, such as --time=2:00:00. They win over the script&apos;s own.</source>
        <translation>Optionen für sbatch, etwa --time=2:00:00. Sie gehen denen des Skripts vor.</translation>
    </message>
    <message>
        <source>closed (%1), so no job starts</source>
        <translation>geschlossen (%1), daher startet kein Job</translation>
    </message>
    <message>
        <source>Your account has no default QOS, so the script must name one.</source>
        <translation>Ihr Konto hat keine Standard-QOS, daher muss das Skript eine nennen.</translation>
    </message>
    <message>
        <source>You have no default account for the partition %1, so the script must name one.</source>
        <translation>Sie haben kein Standardkonto für die Partition %1, daher muss das Skript eines nennen.</translation>
    </message>
    <message>
        <source>%1 looks like a slip for %2.</source>
        <translation>%1 sieht aus wie ein Tippfehler für %2.</translation>
    </message>
    <message>
        <source>On %1, the partition %2 goes with the QOS %3.</source>
        <translation>Auf %1 gehört zur Partition %2 die QOS %3.</translation>
    </message>
    <message>
        <source>The slurm.conf that SLURM_CONF names cannot be read.</source>
        <translation>Die slurm.conf, die SLURM_CONF nennt, ist nicht lesbar.</translation>
    </message>
    <message>
        <source>Correct its path in the cluster&apos;s set-up commands, its site profile or your login profile.</source>
        <translation>Korrigieren Sie den Pfad in den Einrichtungsbefehlen des Clusters, in seinem Standortprofil oder in Ihrem Login-Profil.</translation>
    </message>
    <message>
        <source>The old versions of the packages that were replaced, in a hidden folder of %1.</source>
        <translation>Die alten Versionen der ersetzten Pakete, in einem versteckten Ordner von %1.</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Activity</name>
    <message>
        <source>Running</source>
        <translation>Läuft</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Exit code %1</source>
        <translation>Exit-Code %1</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::AvoidedNodes</name>
    <message>
        <source>At most %1 nodes can be avoided at once.</source>
        <translation>Es lassen sich höchstens %1 Knoten zugleich meiden.</translation>
    </message>
    <message>
        <source>Could not update %1.</source>
        <translation>%1 konnte nicht aktualisiert werden.</translation>
    </message>
    <message>
        <source>A job that has started meanwhile can only be cancelled or requeued.</source>
        <translation>Ein inzwischen gestarteter Job lässt sich nur abbrechen oder neu einreihen.</translation>
    </message>
    <message>
        <source>Your avoided nodes cannot be added to the script&apos;s --exclude=%1.</source>
        <translation>Ihre gemiedenen Knoten lassen sich nicht zu --exclude=%1 im Skript hinzufügen.</translation>
    </message>
    <message>
        <source>Give it a list of nodes, or the path of a file on the cluster that holds one.</source>
        <translation>Geben Sie dort eine Knotenliste an oder den Pfad einer Datei auf dem Cluster, die eine enthält.</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Cluster</name>
    <message>
        <source>No job can be started on %1, since its site profile cannot be used.</source>
        <translation>Auf %1 lässt sich kein Job starten, da sein Standortprofil nicht verwendbar ist.</translation>
    </message>
    <message>
        <source>No job can be started on %1, since its site profile has changed since you logged in.</source>
        <translation>Auf %1 lässt sich kein Job starten, da sich sein Standortprofil seit Ihrer Anmeldung geändert hat.</translation>
    </message>
    <message>
        <source>Log out of it and log in again.</source>
        <translation>Melden Sie sich dort ab und wieder an.</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::ClusterCheck</name>
    <message>
        <source>The SSH server answers.</source>
        <translation>Der SSH-Server antwortet.</translation>
    </message>
    <message>
        <source>Running your login profile…</source>
        <translation>Ihr Login-Profil wird ausgeführt…</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Slurm</source>
        <translation>Slurm</translation>
    </message>
    <message>
        <source>Accounting</source>
        <translation>Accounting</translation>
    </message>
    <message>
        <source>SFTP</source>
        <translation>SFTP</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>Weiterleitung</translation>
    </message>
    <message>
        <source>Logged in as %1.</source>
        <translation>Angemeldet als %1.</translation>
    </message>
    <message>
        <source>The set-up commands failed:</source>
        <translation>Die Setup-Befehle sind fehlgeschlagen:</translation>
    </message>
    <message>
        <source>Slurm %1.%2</source>
        <translation>Slurm %1.%2</translation>
    </message>
    <message>
        <source>%1 is older than 20.11, the oldest that Outrigger is made for.</source>
        <translation>%1 ist älter als 20.11, die älteste Version, für die Outrigger gemacht ist.</translation>
    </message>
    <message>
        <source>%1 answers.</source>
        <translation>%1 antwortet.</translation>
    </message>
    <message>
        <source>Finished jobs can be looked up.</source>
        <translation>Beendete Jobs lassen sich abfragen.</translation>
    </message>
    <message>
        <source>Outrigger will know only the jobs that it sees itself.</source>
        <translation>Outrigger wird nur die Jobs kennen, die es selbst sieht.</translation>
    </message>
    <message>
        <source>Files can be transferred.</source>
        <translation>Dateien lassen sich übertragen.</translation>
    </message>
    <message>
        <source>Jobs and logs work without it.</source>
        <translation>Jobs und Logs funktionieren auch ohne.</translation>
    </message>
    <message>
        <source>Ports can be forwarded.</source>
        <translation>Ports lassen sich weiterleiten.</translation>
    </message>
    <message>
        <source>Connection</source>
        <translation>Verbindung</translation>
    </message>
</context>
<context>
    <name>outrigger::cluster::Submitter</name>
    <message>
        <source>Another copy of Outrigger has submitted this job.</source>
        <translation>Eine andere Instanz von Outrigger hat diesen Job abgeschickt.</translation>
    </message>
</context>
<context>
    <name>outrigger::editing::ScriptChecker</name>
    <message>
        <source>Add a cluster to check partitions and limits too.</source>
        <translation>Fügen Sie einen Cluster hinzu, um auch Partitionen und Limits zu prüfen.</translation>
    </message>
    <message>
        <source>%1&apos;s site profile cannot be used, so no job can be submitted there.</source>
        <translation>Das Standortprofil von %1 ist nicht verwendbar, daher lässt sich dort kein Job abschicken.</translation>
    </message>
    <message>
        <source>Checked against %1.</source>
        <translation>Mit %1 abgeglichen.</translation>
    </message>
    <message>
        <source>Checked against what was last read from %1.</source>
        <translation>Mit dem zuletzt gelesenen Stand von %1 abgeglichen.</translation>
    </message>
    <message>
        <source>Not checked against %1, which is not connected.</source>
        <translation>Nicht mit %1 abgeglichen, da nicht verbunden.</translation>
    </message>
    <message>
        <source>Not checked against %1: %2</source>
        <translation>Nicht mit %1 abgeglichen: %2</translation>
    </message>
    <message>
        <source>Reading %1&apos;s partitions and limits…</source>
        <translation>Lese Partitionen und Limits von %1…</translation>
    </message>
    <message>
        <source>Install ShellCheck to check the commands too.</source>
        <translation>Installieren Sie ShellCheck, um auch die Befehle zu prüfen.</translation>
    </message>
</context>
<context>
    <name>outrigger::gpuuse::Sampler</name>
    <message>
        <source>%1 jobs on %2 are being sampled already.</source>
        <translation>Auf %2 werden schon %1 Jobs gemessen.</translation>
    </message>
    <message>
        <source>Stop one of them first.</source>
        <translation>Stoppen Sie zuerst eine der Messungen.</translation>
    </message>
    <message>
        <source>Sampling needs Slurm 22.05 or later.</source>
        <translation>Die Messung braucht Slurm 22.05 oder neuer.</translation>
    </message>
    <message>
        <source>In this cluster&apos;s version, the sampling step could hold up the job&apos;s own steps. Run nvidia-smi or rocm-smi in the background of the job&apos;s script instead.</source>
        <translation>In der Version dieses Clusters könnte der Messschritt die Schritte des Jobs aufhalten. Führen Sie stattdessen nvidia-smi oder rocm-smi im Jobskript im Hintergrund aus.</translation>
    </message>
    <message>
        <source>The job is not running.</source>
        <translation>Der Job läuft nicht.</translation>
    </message>
    <message>
        <source>Slurm lists no GPU for this job.</source>
        <translation>Slurm listet für diesen Job keine GPU auf.</translation>
    </message>
    <message>
        <source>It has just ended, or it did not ask for one with --gres or --gpus.</source>
        <translation>Er ist gerade zu Ende gegangen oder hat keine mit --gres oder --gpus angefordert.</translation>
    </message>
    <message>
        <source>Sampling would hold up everything else on %1.</source>
        <translation>Die Messung würde alles andere auf %1 aufhalten.</translation>
    </message>
    <message>
        <source>Its SSH server allows no further session on this login. Close a terminal if one is open.</source>
        <translation>Der SSH-Server erlaubt für diese Anmeldung keine weitere Sitzung. Schließen Sie ein Terminal, falls eines offen ist.</translation>
    </message>
    <message>
        <source>No readings are arriving.</source>
        <translation>Es kommen keine Messwerte an.</translation>
    </message>
    <message>
        <source>The node may be stuck, or Slurm has not started the sampling step.</source>
        <translation>Vielleicht hängt der Knoten, oder Slurm hat den Messschritt nicht gestartet.</translation>
    </message>
    <message>
        <source>Sampling ended with the connection.</source>
        <translation>Die Messung endete mit der Verbindung.</translation>
    </message>
    <message>
        <source>Start it again once %1 is connected.</source>
        <translation>Starten Sie sie erneut, sobald %1 verbunden ist.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ActivityDialog</name>
    <message>
        <source>%L1 ms</source>
        <translation>%L1 ms</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AttemptTable</name>
    <message>
        <source>Attempts</source>
        <translation>Versuche</translation>
    </message>
    <message>
        <source>Attempt</source>
        <translation>Versuch</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>GPU-hours</source>
        <translation>GPU-Stunden</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 not seen</source>
        <translation>%1 nicht erfasst</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AvoidanceNotice</name>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Let this job use the avoided nodes?</source>
        <translation>Darf dieser Job die gemiedenen Knoten nutzen?</translation>
    </message>
    <message>
        <source>Use them</source>
        <translation>Nutzen</translation>
    </message>
    <message>
        <source>Do not submit</source>
        <translation>Nicht abschicken</translation>
    </message>
    <message>
        <source>Your jobs already stay off %1.</source>
        <translation>Ihre Jobs meiden %1 schon.</translation>
    </message>
    <message>
        <source>New jobs stay off %1 until %2.</source>
        <translation>Neue Jobs meiden %1 bis %2.</translation>
    </message>
    <message>
        <source>New jobs stay off %1.</source>
        <translation>Neue Jobs meiden %1.</translation>
    </message>
    <message>
        <source>Your waiting jobs could not be read. %1</source>
        <translation>Ihre wartenden Jobs konnten nicht gelesen werden. %1</translation>
    </message>
    <message>
        <source>1 waiting job could still start there.</source>
        <translation>1 wartender Job könnte dort noch starten.</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting jobs could still start there.</source>
        <translation>
            <numerusform>%n wartender Job könnte dort noch starten.</numerusform>
            <numerusform>%n wartende Jobs könnten dort noch starten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waiting, and with too few other nodes to move to: %1.</source>
        <translation>Wartend, mit zu wenigen Knoten zum Ausweichen: %1.</translation>
    </message>
    <message>
        <source>Update waiting jobs</source>
        <translation>Wartende Jobs anpassen</translation>
    </message>
    <message>
        <source>Updating your waiting jobs…</source>
        <translation>Ihre wartenden Jobs werden angepasst…</translation>
    </message>
    <message>
        <source>1 waiting job now stays off the avoided nodes.</source>
        <translation>1 wartender Job lässt jetzt die gemiedenen Knoten aus.</translation>
    </message>
    <message numerus="yes">
        <source>%n waiting jobs now stay off the avoided nodes.</source>
        <translation>
            <numerusform>%n wartender Job lässt jetzt die gemiedenen Knoten aus.</numerusform>
            <numerusform>%n wartende Jobs lassen jetzt die gemiedenen Knoten aus.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::AvoidedDialog</name>
    <message>
        <source>Avoided nodes of %1</source>
        <translation>Gemiedene Knoten von %1</translation>
    </message>
    <message>
        <source>No expiry</source>
        <translation>Unbefristet</translation>
    </message>
    <message>
        <source>Not added, as the cluster has no such node:</source>
        <translation>Nicht hinzugefügt, da der Cluster keinen solchen Knoten hat:</translation>
    </message>
    <message>
        <source>The cluster does not list it</source>
        <translation>Der Cluster führt ihn nicht auf</translation>
    </message>
    <message>
        <source>When the GPU passes a check</source>
        <translation>Wenn die GPU eine Prüfung besteht</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Card</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangeCard</name>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Delete the original…</source>
        <translation>Original löschen…</translation>
    </message>
    <message>
        <source>Undo…</source>
        <translation>Rückgängig…</translation>
    </message>
    <message>
        <source>Forget</source>
        <translation>Vergessen</translation>
    </message>
    <message>
        <source>Its state is unknown: %1</source>
        <translation>Status unbekannt: %1</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Starte…</translation>
    </message>
    <message>
        <source>Waiting, as job %1</source>
        <translation>Wartet als Job %1</translation>
    </message>
    <message>
        <source>Running on the login node</source>
        <translation>Läuft auf dem Login-Knoten</translation>
    </message>
    <message>
        <source>Running, as job %1</source>
        <translation>Läuft als Job %1</translation>
    </message>
    <message>
        <source>%1 written</source>
        <translation>%1 geschrieben</translation>
    </message>
    <message>
        <source>Undoing…</source>
        <translation>Wird rückgängig gemacht…</translation>
    </message>
    <message>
        <source>Undoing it failed.</source>
        <translation>Das Rückgängigmachen ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>It failed.</source>
        <translation>Fehlgeschlagen.</translation>
    </message>
    <message>
        <source>Cancelled. Undo removes what it had done so far.</source>
        <translation>Abgebrochen. „Rückgängig“ entfernt, was bis dahin getan wurde.</translation>
    </message>
    <message>
        <source>Not fixed. It failed or did harm, so everything was put back as it was.</source>
        <translation>Nicht behoben. Der Vorgang schlug fehl oder richtete Schaden an, daher wurde alles zurückgesetzt.</translation>
    </message>
    <message>
        <source>It was not undone, so that nothing is lost.</source>
        <translation>Nicht rückgängig gemacht, damit nichts verloren geht.</translation>
    </message>
    <message>
        <source>The original was not deleted, so that nothing is lost.</source>
        <translation>Das Original wurde nicht gelöscht, damit nichts verloren geht.</translation>
    </message>
    <message>
        <source>It has given no sign of life for minutes, so it was probably killed.</source>
        <translation>Seit Minuten kein Lebenszeichen, der Vorgang wurde also wahrscheinlich zwangsbeendet.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message>
        <source>It ran, but a new examination still finds a problem.</source>
        <translation>Ausgeführt, aber eine neue Untersuchung findet weiterhin ein Problem.</translation>
    </message>
    <message>
        <source>Fixed. A new examination no longer finds the problem.</source>
        <translation>Behoben. Eine neue Untersuchung findet das Problem nicht mehr.</translation>
    </message>
    <message>
        <source>Done. Started %1.</source>
        <translation>Fertig. Gestartet: %1.</translation>
    </message>
    <message>
        <source>%1 Still kept: %2</source>
        <translation>%1 Noch aufbewahrt: %2</translation>
    </message>
    <message>
        <source>Undo “%1”?</source>
        <translation>„%1“ rückgängig machen?</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>The change can then no longer be undone.</source>
        <translation>Die Änderung lässt sich dann nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>You have jobs running. One that uses these files can fail.</source>
        <translation>Sie haben laufende Jobs. Nutzt einer diese Dateien, kann er fehlschlagen.</translation>
    </message>
    <message>
        <source>Forget “%1”?</source>
        <translation>„%1“ vergessen?</translation>
    </message>
    <message>
        <source>The change stays as it is, and can no longer be undone.</source>
        <translation>Die Änderung bleibt bestehen und lässt sich nicht mehr rückgängig machen.</translation>
    </message>
    <message>
        <source>You will have to delete this yourself: %1</source>
        <translation>Dies müssen Sie dann selbst löschen: %1</translation>
    </message>
    <message>
        <source>Delete the original?</source>
        <translation>Original löschen?</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangeDialog</name>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>This cannot be undone from here.</source>
        <translation>Das lässt sich von hier aus nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>If you undo it: %1</source>
        <translation>Beim Rückgängigmachen: %1</translation>
    </message>
    <message>
        <source>You have a job running.</source>
        <translation>Sie haben einen laufenden Job.</translation>
    </message>
    <message numerus="yes">
        <source>You have %n jobs running.</source>
        <translation>
            <numerusform>Sie haben %n laufenden Job.</numerusform>
            <numerusform>Sie haben %n laufende Jobs.</numerusform>
        </translation>
    </message>
    <message>
        <source>One that uses these files can fail, or write to the old copy. It is safer to wait.</source>
        <translation>Ein Job, der diese Dateien nutzt, kann fehlschlagen oder in die alte Kopie schreiben. Warten ist sicherer.</translation>
    </message>
    <message>
        <source>Start anyway</source>
        <translation>Trotzdem starten</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangeJobDialog</name>
    <message>
        <source>Change</source>
        <translation>Ändern</translation>
    </message>
    <message numerus="yes">
        <source>Change %n jobs</source>
        <translation>
            <numerusform>%n Job ändern</numerusform>
            <numerusform>%n Jobs ändern</numerusform>
        </translation>
    </message>
    <message>
        <source>%1. Most sites let you only shorten it.</source>
        <translation>%1. An den meisten Standorten lässt es sich nur verkürzen.</translation>
    </message>
    <message>
        <source>Write minutes, H:M:S or D-H:M:S.</source>
        <translation>Schreiben Sie Minuten, H:M:S oder D-H:M:S.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ChangesView</name>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>Nothing has been changed here</source>
        <translation>Hier wurde nichts geändert</translation>
    </message>
    <message>
        <source>Fixes, new environments and images are listed here, and you can undo them here.</source>
        <translation>Korrekturen, neue Umgebungen und Images stehen hier und lassen sich hier rückgängig machen.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CheckDialog</name>
    <message>
        <source>Check GPUs on %1</source>
        <translation>GPUs auf %1 prüfen</translation>
    </message>
    <message>
        <source>Start the check</source>
        <translation>Prüfung starten</translation>
    </message>
    <message>
        <source>Reading the cluster&apos;s nodes and your limits…</source>
        <translation>Lese die Knoten des Clusters und Ihre Limits…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Partition %1, its idle nodes</source>
        <translation>Partition %1, ungenutzte Knoten</translation>
    </message>
    <message>
        <source>Partition %1</source>
        <translation>Partition %1</translation>
    </message>
    <message>
        <source>Name the nodes to check.</source>
        <translation>Nennen Sie die zu prüfenden Knoten.</translation>
    </message>
    <message>
        <source>There is no such node now.</source>
        <translation>Derzeit gibt es keinen solchen Knoten.</translation>
    </message>
    <message>
        <source>None of these nodes can be checked now.</source>
        <translation>Keiner dieser Knoten lässt sich jetzt prüfen.</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Starte…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CheckProgressCard</name>
    <message>
        <source>Cancel the checks</source>
        <translation>Prüfungen abbrechen</translation>
    </message>
    <message>
        <source>%1 in the queue. You may close Outrigger meanwhile.</source>
        <translation>%1 in der Warteschlange. Sie können Outrigger inzwischen schließen.</translation>
    </message>
    <message>
        <source>Checking %1: %2 of %3 done</source>
        <translation>Prüfe %1: %2 von %3 fertig</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>Not checked: %1.</source>
        <translation>Nicht geprüft: %1.</translation>
    </message>
    <message>
        <source>The check of %1 has ended (emulated GPUs)</source>
        <translation>Die Prüfung von %1 ist beendet (emulierte GPUs)</translation>
    </message>
    <message>
        <source>The check of %1 has ended</source>
        <translation>Die Prüfung von %1 ist beendet</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Anzeigen</translation>
    </message>
    <message>
        <source>Avoid %1</source>
        <translation>%1 meiden</translation>
    </message>
    <message>
        <source>Failed a GPU check</source>
        <translation>GPU-Prüfung nicht bestanden</translation>
    </message>
    <message>
        <source>No more jobs will be sent, but those in the queue could not be cancelled.</source>
        <translation>Es werden keine Jobs mehr abgeschickt, aber die in der Warteschlange ließen sich nicht abbrechen.</translation>
    </message>
    <message>
        <source>Cancel again once the cluster answers.</source>
        <translation>Brechen Sie erneut ab, sobald der Cluster antwortet.</translation>
    </message>
    <message>
        <source>%1 in the queue. If you close Outrigger, the rest are submitted when you open it again.</source>
        <translation>%1 in der Warteschlange. Schließen Sie Outrigger, wird der Rest beim nächsten Start abgeschickt.</translation>
    </message>
    <message>
        <source>Still marked faulty, since that GPU was not tested this time: %1.</source>
        <translation>Weiter als defekt markiert, da diese GPU diesmal nicht getestet wurde: %1.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClearDialog</name>
    <message>
        <source>Started</source>
        <translation>Gestartet</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Counting their results…</source>
        <translation>Ihre Ergebnisse werden gezählt…</translation>
    </message>
    <message>
        <source>Linked data and what you have downloaded stay.</source>
        <translation>Verknüpfte Daten und Heruntergeladenes bleiben.</translation>
    </message>
    <message>
        <source>Runs that stay, since they are waiting or running: %L1</source>
        <translation>Läufe, die bleiben, weil sie warten oder laufen: %L1</translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Lösche…</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Delete permanently</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>Runs deleted: %L1</source>
        <translation>Gelöschte Läufe: %L1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClickGuard</name>
    <message>
        <source>The click was ignored, because this had only just appeared. Click again if you meant it.</source>
        <translation>Der Klick wurde ignoriert, weil dies gerade erst erschienen war. Klicken Sie erneut, wenn er so gemeint war.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterButton</name>
    <message>
        <source>Log &amp;in</source>
        <translation>A&amp;nmelden</translation>
    </message>
    <message>
        <source>Log &amp;out</source>
        <translation>A&amp;bmelden</translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation>&amp;Aktivität</translation>
    </message>
    <message>
        <source>&amp;Edit…</source>
        <translation>B&amp;earbeiten…</translation>
    </message>
    <message>
        <source>&amp;Remove…</source>
        <translation>En&amp;tfernen…</translation>
    </message>
    <message>
        <source>Remove %1?</source>
        <translation>%1 entfernen?</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Outrigger forgets it, with its jobs and scripts, the results of GPU checks and the nodes that you avoid. Nothing changes on the cluster: your jobs go on. So do your notebooks, which then cannot be opened from here, so stop them first.</source>
        <translation>Outrigger vergisst ihn samt seinen Jobs und Skripten, den Ergebnissen der GPU-Prüfungen und den gemiedenen Knoten. Auf dem Cluster ändert sich nichts: Ihre Jobs laufen weiter. Das gilt auch für Ihre Notebooks, die sich dann von hier nicht mehr öffnen lassen; beenden Sie sie daher zuerst.</translation>
    </message>
    <message>
        <source>&amp;Site profile…</source>
        <translation>&amp;Standortprofil…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterChoice</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>All clusters</source>
        <translation>Alle Cluster</translation>
    </message>
    <message>
        <source>No cluster</source>
        <translation>Kein Cluster</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterDialog</name>
    <message>
        <source>Save without testing</source>
        <translation>Ohne Test speichern</translation>
    </message>
    <message>
        <source>Edit cluster</source>
        <translation>Cluster bearbeiten</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>An alias from your ssh config, or user@host</source>
        <translation>Ein Alias aus Ihrer ssh-Konfiguration oder user@host</translation>
    </message>
    <message>
        <source>&amp;Site</source>
        <translation>&amp;Standort</translation>
    </message>
    <message>
        <source>Some of your site profiles cannot be used</source>
        <translation>Einige Ihrer Standortprofile sind nicht verwendbar</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Connect and test</source>
        <translation>Verbinden und testen</translation>
    </message>
    <message>
        <source>Testing…</source>
        <translation>Teste…</translation>
    </message>
    <message>
        <source>Test again</source>
        <translation>Erneut testen</translation>
    </message>
    <message>
        <source>Save anyway</source>
        <translation>Trotzdem speichern</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ClusterNotices</name>
    <message>
        <source>Edit…</source>
        <translation>Bearbeiten…</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Unknown whether %1 was submitted to %2 (%3)</source>
        <translation>Unbekannt, ob %1 an %2 abgeschickt wurde (%3)</translation>
    </message>
    <message>
        <source>%1 was not submitted to %2 (%3)</source>
        <translation>%1 wurde nicht an %2 abgeschickt (%3)</translation>
    </message>
    <message>
        <source>It will not be sent again. Look in the queue before you submit it yourself.</source>
        <translation>Er wird nicht erneut gesendet. Sehen Sie in der Warteschlange nach, bevor Sie ihn selbst abschicken.</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1 hides other users&apos; jobs</source>
        <translation>%1 verbirgt die Jobs anderer Benutzer</translation>
    </message>
    <message>
        <source>The GPUs pane still shows how busy it is.</source>
        <translation>Der Bereich „GPUs“ zeigt trotzdem seine Auslastung.</translation>
    </message>
    <message>
        <source>No job was created. Its script is kept until you dismiss this.</source>
        <translation>Es ist kein Job entstanden. Das Skript bleibt erhalten, bis Sie dies ausblenden.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CommandPalette</name>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>Nothing has this name. F1 searches the manual.</source>
        <translation>Nichts hat diesen Namen. F1 durchsucht das Handbuch.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ComparisonTable</name>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>The lowest %1 is best</source>
        <translation>Am besten ist der niedrigste Wert von %1</translation>
    </message>
    <message>
        <source>The highest %1 is best</source>
        <translation>Am besten ist der höchste Wert von %1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ComparisonView</name>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>The runs on %1 are shown as they were last seen.</source>
        <translation>Die Läufe auf %1 werden so gezeigt, wie sie zuletzt gesehen wurden.</translation>
    </message>
    <message>
        <source>Reading the logs…</source>
        <translation>Die Logs werden gelesen…</translation>
    </message>
    <message>
        <source>Export the table</source>
        <translation>Die Tabelle exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Select these tasks</source>
        <translation>Diese Tasks auswählen</translation>
    </message>
    <message>
        <source>Showing the first %1 rows. Select rows to plot others.</source>
        <translation>Erste %1 Zeilen. Für andere Zeilen auswählen.</translation>
    </message>
    <message>
        <source>Showing the first %1 selected rows</source>
        <translation>Die ersten %1 ausgewählten Zeilen</translation>
    </message>
    <message>
        <source>Turned NaN or started over: %L1</source>
        <translation>Mit NaN oder Neubeginn: %L1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ConflictTable</name>
    <message>
        <source>File</source>
        <translation>Datei</translation>
    </message>
    <message>
        <source>Which is newer</source>
        <translation>Welche ist neuer</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Files that exist already</source>
        <translation>Bereits vorhandene Dateien</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CostLabel</name>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CurveOverlay</name>
    <message>
        <source>Log scale</source>
        <translation>Logarithmisch</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>Glättung</translation>
    </message>
    <message>
        <source>Curves with another axis are left out</source>
        <translation>Kurven mit anderer Achse fehlen</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message>
        <source>Numbers such as loss=0.41 in the log appear here, and those in a metrics.jsonl or metrics.csv.</source>
        <translation>Hier erscheinen Zahlen wie loss=0.41 aus dem Log, und die aus einer metrics.jsonl oder metrics.csv.</translation>
    </message>
    <message>
        <source>No values yet</source>
        <translation>Noch keine Werte</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::CurveView</name>
    <message>
        <source>Curves</source>
        <translation>Kurven</translation>
    </message>
    <message>
        <source>First NaN</source>
        <translation>Erstes NaN</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>Kurve</translation>
    </message>
    <message>
        <source>Every value is NaN.</source>
        <translation>Alle Werte sind NaN.</translation>
    </message>
    <message>
        <source>NaN</source>
        <translation>NaN</translation>
    </message>
    <message numerus="yes">
        <source>Last %n values</source>
        <translation>
            <numerusform>Letzter %n Wert</numerusform>
            <numerusform>Letzte %n Werte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n values</source>
        <translation>
            <numerusform>%n Wert</numerusform>
            <numerusform>%n Werte</numerusform>
        </translation>
    </message>
    <message>
        <source>Latest: %1</source>
        <translation>Zuletzt: %1</translation>
    </message>
    <message>
        <source>Plot the whole log (%1)</source>
        <translation>Ganzes Log zeichnen (%1)</translation>
    </message>
    <message>
        <source>1 value</source>
        <translation>1 Wert</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::DiagnosisCard</name>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Also: %1</source>
        <translation>Außerdem: %1</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>1 error caused by this</source>
        <translation>1 Folgefehler</translation>
    </message>
    <message numerus="yes">
        <source>%n errors caused by this</source>
        <translation>
            <numerusform>%n Folgefehler</numerusform>
            <numerusform>%n Folgefehler</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::DoctorView</name>
    <message>
        <source>%1, with no known limit</source>
        <translation>%1, kein Limit bekannt</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2 for all users; your own quota is unknown</source>
        <translation>%1 von %2 für alle Benutzer; Ihre eigene Quota ist unbekannt</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1, space</source>
        <translation>%1, Platz</translation>
    </message>
    <message>
        <source>%1, files</source>
        <translation>%1, Dateien</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Examined: your login, quotas, caches and Jupyter kernels</source>
        <translation>Untersucht: Ihr Login, Quotas, Caches und Jupyter-Kernel</translation>
    </message>
    <message>
        <source>Python %1 at %2</source>
        <translation>Python %1 unter %2</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>Choose an environment, or none, and press Examine</source>
        <translation>Wählen Sie eine Umgebung oder keine und klicken Sie auf „Untersuchen“</translation>
    </message>
    <message>
        <source>The doctor looks at its Python and packages, and at your quota, caches and kernels. It changes nothing by itself.</source>
        <translation>Der Doktor untersucht ihr Python und ihre Pakete sowie Ihre Quota, Caches und Kernel. Von sich aus ändert er nichts.</translation>
    </message>
    <message>
        <source>Register as a kernel…</source>
        <translation>Als Kernel registrieren…</translation>
    </message>
    <message>
        <source>Test on a GPU…</source>
        <translation>Auf GPU testen…</translation>
    </message>
    <message>
        <source>Examining…</source>
        <translation>Untersuche…</translation>
    </message>
    <message>
        <source>Large caches can take a minute to measure.</source>
        <translation>Das Messen großer Caches kann eine Minute dauern.</translation>
    </message>
    <message>
        <source>1 problem</source>
        <translation>1 Problem</translation>
    </message>
    <message numerus="yes">
        <source>%n problems</source>
        <translation>
            <numerusform>%n Problem</numerusform>
            <numerusform>%n Probleme</numerusform>
        </translation>
    </message>
    <message>
        <source>No problem found</source>
        <translation>Kein Problem gefunden</translation>
    </message>
    <message>
        <source>Review the fix…</source>
        <translation>Korrektur ansehen…</translation>
    </message>
    <message>
        <source>New environment…</source>
        <translation>Neue Umgebung…</translation>
    </message>
    <message>
        <source>Show disk usage</source>
        <translation>Belegung anzeigen</translation>
    </message>
    <message>
        <source>Install packages…</source>
        <translation>Pakete installieren…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::EditorPane</name>
    <message>
        <source>When would it start?</source>
        <translation>Start schätzen</translation>
    </message>
    <message>
        <source>Submit</source>
        <translation>Abschicken</translation>
    </message>
    <message>
        <source>&amp;New script</source>
        <translation>&amp;Neues Skript</translation>
    </message>
    <message>
        <source>&amp;Open on the cluster…</source>
        <translation>Auf dem Cluster ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open on this &amp;computer…</source>
        <translation>Auf diesem &amp;Computer öffnen…</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Speichern</translation>
    </message>
    <message>
        <source>Save on the cluster &amp;as…</source>
        <translation>Auf dem Cluster speichern &amp;unter…</translation>
    </message>
    <message>
        <source>Save on t&amp;his computer as…</source>
        <translation>Auf &amp;diesem Computer speichern unter…</translation>
    </message>
    <message>
        <source>Save as a &amp;template…</source>
        <translation>Als &amp;Vorlage speichern…</translation>
    </message>
    <message>
        <source>Copy the s&amp;batch command</source>
        <translation>s&amp;batch-Befehl kopieren</translation>
    </message>
    <message>
        <source>C&amp;lose the tab</source>
        <translation>Tab sch&amp;ließen</translation>
    </message>
    <message>
        <source>Add cluster…</source>
        <translation>Cluster hinzufügen…</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Templates…</source>
        <translation>Vorlagen…</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Find and replace</source>
        <translation>Suchen und ersetzen</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Verschieben nach</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::EnvironmentPane</name>
    <message>
        <source>New environment…</source>
        <translation>Neue Umgebung…</translation>
    </message>
    <message>
        <source>Examine</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Doctor</source>
        <translation>Doktor</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Images</source>
        <translation>Images</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Did not succeed</source>
        <translation>Nicht gelungen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ExperimentBar</name>
    <message>
        <source>Continue in stretches…</source>
        <translation>In Etappen fortsetzen…</translation>
    </message>
    <message>
        <source>Sweep…</source>
        <translation>Sweep…</translation>
    </message>
    <message>
        <source>Pipeline…</source>
        <translation>Pipeline…</translation>
    </message>
    <message numerus="yes">
        <source>In up to %n stretches…</source>
        <translation>
            <numerusform>In bis zu %n Etappe…</numerusform>
            <numerusform>In bis zu %n Etappen…</numerusform>
        </translation>
    </message>
    <message>
        <source>Stretches…</source>
        <translation>Etappen…</translation>
    </message>
    <message>
        <source>The script names a partition, account or GPU that you do not have on %1.</source>
        <translation>Das Skript nennt eine Partition, ein Konto oder eine GPU, die Sie auf %1 nicht haben.</translation>
    </message>
    <message>
        <source>The script asks for more time than %1 allows</source>
        <translation>Das Skript verlangt mehr Zeit, als %1 erlaubt</translation>
    </message>
    <message>
        <source>If the program resumes from a checkpoint, it can run in %1 stretches of %2.</source>
        <translation>Setzt das Programm von einem Checkpoint fort, kann es in %1 Etappen zu %2 laufen.</translation>
    </message>
    <message>
        <source>Use for this script</source>
        <translation>Für dieses Skript verwenden</translation>
    </message>
    <message>
        <source>An argument looks like a token or password, so outrigger.toml was not changed.</source>
        <translation>Ein Argument sieht wie ein Token oder Passwort aus, daher wurde outrigger.toml nicht geändert.</translation>
    </message>
    <message>
        <source>Run there</source>
        <translation>Dort ausführen</translation>
    </message>
    <message>
        <source>Adapt the script…</source>
        <translation>Skript anpassen…</translation>
    </message>
    <message>
        <source>Compare start times</source>
        <translation>Startzeiten vergleichen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FileRepairCard</name>
    <message>
        <source>Save the change to the file</source>
        <translation>Änderung in Datei speichern</translation>
    </message>
    <message>
        <source>The change is for this run only.</source>
        <translation>Die Änderung gilt nur für diesen Lauf.</translation>
    </message>
    <message>
        <source>Your script&apos;s file does not have this change yet.</source>
        <translation>Ihre Skriptdatei enthält diese Änderung noch nicht.</translation>
    </message>
    <message>
        <source>The change is saved to your script&apos;s file.</source>
        <translation>Die Änderung ist in Ihrer Skriptdatei gespeichert.</translation>
    </message>
    <message>
        <source>The change was not saved.</source>
        <translation>Die Änderung wurde nicht gespeichert.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FilesPane</name>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Folder on the cluster</source>
        <translation>Ordner auf dem Cluster</translation>
    </message>
    <message>
        <source>Upload…</source>
        <translation>Hochladen…</translation>
    </message>
    <message>
        <source>Files…</source>
        <translation>Dateien…</translation>
    </message>
    <message>
        <source>A folder…</source>
        <translation>Ordner…</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>New folder</source>
        <translation>Neuer Ordner</translation>
    </message>
    <message>
        <source>Open in editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>Herunterladen</translation>
    </message>
    <message>
        <source>Copy the path</source>
        <translation>Pfad kopieren</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>This computer</source>
        <translation>Dieser Computer</translation>
    </message>
    <message>
        <source>Reading the folder…</source>
        <translation>Lese Ordner…</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Scratch</source>
        <translation>Scratch</translation>
    </message>
    <message>
        <source>Software</source>
        <translation>Software</translation>
    </message>
    <message>
        <source>Reading %1…</source>
        <translation>Lese %1…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>1 item</source>
        <translation>1 Element</translation>
    </message>
    <message>
        <source>%L1 items</source>
        <translation>%L1 Elemente</translation>
    </message>
    <message>
        <source>%1. Drop files here to upload them.</source>
        <translation>%1. Zum Hochladen Dateien hier ablegen.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>New name</source>
        <translation>Neuer Name</translation>
    </message>
    <message>
        <source>and %L1 more</source>
        <translation>und %L1 weitere</translation>
    </message>
    <message>
        <source>Delete this on %1?</source>
        <translation>Dies auf %1 löschen?</translation>
    </message>
    <message numerus="yes">
        <source>Delete %n items on %1?</source>
        <translation>
            <numerusform>%n Element auf %1 löschen?</numerusform>
            <numerusform>%n Elemente auf %1 löschen?</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleting…</source>
        <translation>Lösche…</translation>
    </message>
    <message>
        <source>Upload</source>
        <translation>Hochladen</translation>
    </message>
    <message>
        <source>Quit while files are being copied?</source>
        <translation>Beenden, während Dateien kopiert werden?</translation>
    </message>
    <message>
        <source>Copying the same files again later goes on from where it stopped.</source>
        <translation>Kopieren Sie dieselben Dateien später erneut, geht es an derselben Stelle weiter.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Folders are deleted with their contents. Links are deleted, but not the files they point to. This cannot be undone.</source>
        <translation>Ordner werden samt Inhalt gelöscht. Links werden gelöscht, nicht aber die Dateien, auf die sie zeigen. Dies lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Disk usage</source>
        <translation>Belegung</translation>
    </message>
    <message>
        <source>Show hidden</source>
        <translation>Versteckte</translation>
    </message>
    <message>
        <source>%1 shown, %L2 hidden</source>
        <translation>%1 angezeigt, %L2 ausgeblendet</translation>
    </message>
    <message>
        <source>What the new folder will be called.</source>
        <translation>Wie der neue Ordner heißen soll.</translation>
    </message>
    <message>
        <source>What the file or folder will be called from now on.</source>
        <translation>Wie die Datei oder der Ordner künftig heißen soll.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FindBar</name>
    <message>
        <source>Match case</source>
        <translation>Groß/klein</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>Replace with</source>
        <translation>Ersetzen durch</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Replace all</source>
        <translation>Alle ersetzen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Not found</source>
        <translation>Nicht gefunden</translation>
    </message>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n ersetzt</numerusform>
            <numerusform>%n ersetzt</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FindingCard</name>
    <message>
        <source>Fix a script…</source>
        <translation>Skript korrigieren…</translation>
    </message>
    <message>
        <source>Copy the fix</source>
        <translation>Korrektur kopieren</translation>
    </message>
    <message>
        <source>Check again…</source>
        <translation>Erneut prüfen…</translation>
    </message>
    <message>
        <source>%1 (job %2)</source>
        <translation>%1 (Job %2)</translation>
    </message>
    <message>
        <source>A new script</source>
        <translation>Ein neues Skript</translation>
    </message>
    <message>
        <source>This is no shell script, so the fix could not be added.</source>
        <translation>Dies ist kein Shell-Skript, daher ließ sich die Korrektur nicht einfügen.</translation>
    </message>
    <message>
        <source>Copy the fix, and set the same variables your own way.</source>
        <translation>Kopieren Sie die Korrektur und setzen Sie dieselben Variablen auf Ihre Weise.</translation>
    </message>
    <message>
        <source>Run a stress test…</source>
        <translation>Dauertest…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderActions</name>
    <message>
        <source>Open its folder</source>
        <translation>Seinen Ordner öffnen</translation>
    </message>
    <message>
        <source>Open a shell there</source>
        <translation>Dort eine Shell öffnen</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Ergebnisse</translation>
    </message>
    <message>
        <source>Download its results…</source>
        <translation>Ergebnisse herunterladen…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderModel</name>
    <message>
        <source>Link</source>
        <translation>Link</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Permissions</source>
        <translation>Rechte</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::FolderTable</name>
    <message>
        <source>Files on the cluster</source>
        <translation>Dateien auf dem Cluster</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ForwardCard</name>
    <message>
        <source>Open in browser</source>
        <translation>Im Browser öffnen</translation>
    </message>
    <message>
        <source>Copy address</source>
        <translation>Adresse kopieren</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>No answer</source>
        <translation>Keine Antwort</translation>
    </message>
    <message>
        <source>Forwarding</source>
        <translation>Weiterleitung</translation>
    </message>
    <message>
        <source>1 connection</source>
        <translation>1 Verbindung</translation>
    </message>
    <message numerus="yes">
        <source>%n connections</source>
        <translation>
            <numerusform>%n Verbindung</numerusform>
            <numerusform>%n Verbindungen</numerusform>
        </translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Verbindet neu</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>Closed</source>
        <translation>Geschlossen</translation>
    </message>
    <message>
        <source>Port %1</source>
        <translation>Port %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GpuUseView</name>
    <message>
        <source>Replayed from a recording, not this job&apos;s GPUs</source>
        <translation>Aus einer Aufzeichnung, nicht die GPUs dieses Jobs</translation>
    </message>
    <message>
        <source>Copy command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>Show log</source>
        <translation>Log anzeigen</translation>
    </message>
    <message>
        <source>The job may be waiting for data, stuck, or running on the CPU.</source>
        <translation>Vielleicht wartet der Job auf Daten, hängt oder läuft auf der CPU.</translation>
    </message>
    <message>
        <source>The program may use fewer GPUs than the job asked for.</source>
        <translation>Das Programm nutzt vielleicht weniger GPUs, als der Job angefordert hat.</translation>
    </message>
    <message>
        <source>Stop sampling</source>
        <translation>Messung stoppen</translation>
    </message>
    <message>
        <source>Start sampling</source>
        <translation>Messung starten</translation>
    </message>
    <message>
        <source>%1 of %2 GPUs read</source>
        <translation>%1 von %2 GPUs gelesen</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>No readings yet</source>
        <translation>Noch keine Messwerte</translation>
    </message>
    <message>
        <source>Starting to sample…</source>
        <translation>Messung startet…</translation>
    </message>
    <message>
        <source>GPU use is unknown</source>
        <translation>GPU-Nutzung unbekannt</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Only your own jobs can be sampled</source>
        <translation>Nur Ihre eigenen Jobs lassen sich messen</translation>
    </message>
    <message>
        <source>This job did not ask for a GPU</source>
        <translation>Dieser Job hat keine GPU angefordert</translation>
    </message>
    <message>
        <source>See what the GPUs are doing</source>
        <translation>Sehen Sie, was die GPUs tun</translation>
    </message>
    <message>
        <source>Sampling adds one small step to job %1, which reads utilisation, memory, temperature and power every few seconds. It warns you if a GPU sits idle.</source>
        <translation>Die Messung fügt Job %1 einen kleinen Schritt hinzu, der alle paar Sekunden Auslastung, Speicher, Temperatur und Leistung liest. Sie werden gewarnt, wenn eine GPU ungenutzt bleibt.</translation>
    </message>
    <message>
        <source>GPU use while it was sampled</source>
        <translation>GPU-Nutzung während der Messung</translation>
    </message>
    <message>
        <source>The job is not running</source>
        <translation>Der Job läuft nicht</translation>
    </message>
    <message>
        <source>Its GPUs can be sampled while it runs.</source>
        <translation>Seine GPUs lassen sich messen, während er läuft.</translation>
    </message>
    <message>
        <source>The job was not sampled while it ran.</source>
        <translation>Der Job wurde nicht gemessen, während er lief.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GpusPane</name>
    <message>
        <source>Check GPUs…</source>
        <translation>GPUs prüfen…</translation>
    </message>
    <message>
        <source>GPU results are emulated</source>
        <translation>GPU-Ergebnisse sind emuliert</translation>
    </message>
    <message>
        <source>Colouring</source>
        <translation>Färbung</translation>
    </message>
    <message>
        <source>Colour by use</source>
        <translation>Farbe: Belegung</translation>
    </message>
    <message>
        <source>Colour by last check</source>
        <translation>Farbe: letzte Prüfung</translation>
    </message>
    <message>
        <source>Filter nodes</source>
        <translation>Knoten filtern</translation>
    </message>
    <message>
        <source>A host list, or words: part of a name, partition, GPU type, feature, state or drain reason;
or free, mine, fault, avoided, unchecked.</source>
        <translation>Eine Hostliste oder Wörter: Teil von Name, Partition, GPU-Typ, Merkmal, Status oder Drain-Grund;
oder frei, meine, fehler, gemieden, ungeprüft.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>The GPU checks ran on the CPU. They say nothing about any hardware.</source>
        <translation>Die GPU-Prüfungen liefen auf der CPU. Sie sagen nichts über Hardware aus.</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Verkleinern</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>Vergrößern</translation>
    </message>
    <message>
        <source>Try now</source>
        <translation>Jetzt versuchen</translation>
    </message>
    <message>
        <source>Avoided nodes (%1)</source>
        <translation>Gemiedene Knoten (%1)</translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation>Gemiedene Knoten</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>Free on %1</source>
        <translation>Frei auf %1</translation>
    </message>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 ist nicht verbunden.</translation>
    </message>
    <message>
        <source>The map shows the nodes as they were at %1.</source>
        <translation>Die Karte zeigt die Knoten mit Stand %1.</translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation>Fügen Sie Ihren ersten Cluster hinzu</translation>
    </message>
    <message>
        <source>Its GPUs appear here, node by node.</source>
        <translation>Seine GPUs erscheinen hier, Knoten für Knoten.</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Slurm lists no GPUs on this cluster</source>
        <translation>Slurm listet auf diesem Cluster keine GPUs auf</translation>
    </message>
    <message>
        <source>You can still check nodes by name.</source>
        <translation>Sie können Knoten trotzdem über ihren Namen prüfen.</translation>
    </message>
    <message>
        <source>No node matches the filter</source>
        <translation>Kein Knoten passt zum Filter</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Reading the nodes…</source>
        <translation>Lese Knoten…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::GuardBox</name>
    <message>
        <source>Check GPUs first</source>
        <translation>GPUs vorprüfen</translation>
    </message>
    <message>
        <source>Before your script starts, the job checks its GPUs for about a second. If one is faulty or in use, the job moves to another node.</source>
        <translation>Bevor Ihr Skript startet, prüft der Job etwa eine Sekunde lang seine GPUs. Ist eine fehlerhaft oder belegt, wechselt der Job auf einen anderen Knoten.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryModel</name>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation>Slurm-Status: %1</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Job</source>
        <translation>Job</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>GPU-h</source>
        <translation>GPU-h</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>How much the job used of what it asked for</source>
        <translation>Wie viel der Job von dem genutzt hat, was er angefordert hat</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryNotices</name>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>%1: showing the jobs that Outrigger remembers</source>
        <translation>%1: Angezeigt werden die Jobs, die sich Outrigger gemerkt hat</translation>
    </message>
    <message>
        <source>Jobs keep failing on a node of %1</source>
        <translation>Auf einem Knoten von %1 schlagen Jobs wiederholt fehl</translation>
    </message>
    <message>
        <source>Jobs keep failing on some nodes of %1</source>
        <translation>Auf einigen Knoten von %1 schlagen Jobs wiederholt fehl</translation>
    </message>
    <message>
        <source>Check this node</source>
        <translation>Diesen Knoten prüfen</translation>
    </message>
    <message>
        <source>Check these nodes</source>
        <translation>Diese Knoten prüfen</translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation>Diesen Knoten meiden</translation>
    </message>
    <message>
        <source>Avoid these nodes</source>
        <translation>Diese Knoten meiden</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryPane</name>
    <message>
        <source>Export CSV…</source>
        <translation>CSV-Export…</translation>
    </message>
    <message>
        <source>State</source>
        <translation>Status</translation>
    </message>
    <message>
        <source>Any state</source>
        <translation>Jeder Status</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Any failure</source>
        <translation>Jeder Fehlschlag</translation>
    </message>
    <message>
        <source>Timed out</source>
        <translation>Zeit abgelaufen</translation>
    </message>
    <message>
        <source>Out of memory</source>
        <translation>Speichermangel</translation>
    </message>
    <message>
        <source>Node failed</source>
        <translation>Knotenausfall</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message numerus="yes">
        <source>Last %n days</source>
        <translation>
            <numerusform>Letzter %n Tag</numerusform>
            <numerusform>Letzte %n Tage</numerusform>
        </translation>
    </message>
    <message>
        <source>Dates</source>
        <translation>Von – bis</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Name, job, node or cause</source>
        <translation>Name, Job, Knoten oder Ursache</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>Trends</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>1 job</source>
        <translation>1 Job</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs</source>
        <translation>
            <numerusform>%n Job</numerusform>
            <numerusform>%n Jobs</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 GPU-hours</source>
        <translation>%1 GPU-Stunden</translation>
    </message>
    <message>
        <source>Stop diagnosing</source>
        <translation>Diagnose stoppen</translation>
    </message>
    <message>
        <source>Diagnose 1 failure</source>
        <translation>1 Fehlschlag analysieren</translation>
    </message>
    <message numerus="yes">
        <source>Diagnose %n failures</source>
        <translation>
            <numerusform>%n Fehlschlag analysieren</numerusform>
            <numerusform>%n Fehlschläge analysieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation>Fügen Sie Ihren ersten Cluster hinzu</translation>
    </message>
    <message>
        <source>Its finished jobs will be listed here.</source>
        <translation>Seine beendeten Jobs erscheinen dann hier.</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>No finished job matches</source>
        <translation>Kein beendeter Job passt</translation>
    </message>
    <message>
        <source>Clear the search</source>
        <translation>Suche leeren</translation>
    </message>
    <message>
        <source>No finished job is known in this period</source>
        <translation>In diesem Zeitraum ist kein beendeter Job bekannt</translation>
    </message>
    <message>
        <source>Jobs are listed here once they end.</source>
        <translation>Jobs erscheinen hier, sobald sie enden.</translation>
    </message>
    <message>
        <source>Export the listed jobs</source>
        <translation>Aufgelistete Jobs exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>Allocation and priority</source>
        <translation>Kontingent und Priorität</translation>
    </message>
    <message>
        <source>Reading Slurm&apos;s job history…</source>
        <translation>Slurms Jobverlauf wird gelesen…</translation>
    </message>
    <message>
        <source>%1 keeps no job history: only jobs that Outrigger saw</source>
        <translation>%1 führt keinen Jobverlauf: nur Jobs, die Outrigger gesehen hat</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::HistoryTable</name>
    <message>
        <source>Finished jobs</source>
        <translation>Beendete Jobs</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ImagesView</name>
    <message>
        <source>Examine it</source>
        <translation>Untersuchen</translation>
    </message>
    <message>
        <source>Pull or build an image…</source>
        <translation>Image holen oder bauen…</translation>
    </message>
    <message>
        <source>Container images</source>
        <translation>Container-Images</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>Image</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Modified</source>
        <translation>Geändert</translation>
    </message>
    <message>
        <source>Looking for images…</source>
        <translation>Suche Images…</translation>
    </message>
    <message>
        <source>The site&apos;s</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Sie</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Owner</source>
        <translation>Besitzer</translation>
    </message>
    <message>
        <source>No image was found in the top levels of your folders or the site&apos;s.</source>
        <translation>In den oberen Ebenen Ihrer Ordner und der des Standorts liegt kein Image.</translation>
    </message>
    <message>
        <source>Only the top levels of your folders and the site&apos;s were searched.</source>
        <translation>Nur die obersten Ebenen Ihrer Ordner und der des Standorts wurden durchsucht.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobActions</name>
    <message>
        <source>Hold</source>
        <translation>Anhalten</translation>
    </message>
    <message>
        <source>Release</source>
        <translation>Freigeben</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Requeue…</source>
        <translation>Neu einreihen…</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Edit and resubmit</source>
        <translation>Bearbeiten und abschicken</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>Abbrechen…</translation>
    </message>
    <message>
        <source>Copy job id</source>
        <translation>Job-ID kopieren</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Open in VS Code…</source>
        <translation>In VS Code öffnen…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobDetails</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>GPU-Nutzung</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs selected</source>
        <translation>
            <numerusform>%n Job ausgewählt</numerusform>
            <numerusform>%n Jobs ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobDiagnosis</name>
    <message>
        <source>Looking for the cause…</source>
        <translation>Suche die Ursache…</translation>
    </message>
    <message>
        <source>No automatic fix: %1</source>
        <translation>Keine automatische Korrektur: %1</translation>
    </message>
    <message>
        <source>Review fix and resubmit</source>
        <translation>Korrektur prüfen und abschicken</translation>
    </message>
    <message>
        <source>Check this node</source>
        <translation>Diesen Knoten prüfen</translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation>Diesen Knoten meiden</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>Job %1: %2</translation>
    </message>
    <message>
        <source>Scan again</source>
        <translation>Erneut suchen</translation>
    </message>
    <message>
        <source>Checking its GPUs…</source>
        <translation>Seine GPUs werden geprüft…</translation>
    </message>
    <message>
        <source>Check this job&apos;s GPUs</source>
        <translation>GPUs dieses Jobs prüfen</translation>
    </message>
    <message>
        <source>Check mixed precision…</source>
        <translation>Gemischte Genauigkeit prüfen…</translation>
    </message>
    <message>
        <source>Examine its environment</source>
        <translation>Seine Umgebung untersuchen</translation>
    </message>
    <message>
        <source>The check left no result. Your disk quota may be full where Outrigger keeps its files.</source>
        <translation>Die Prüfung hat kein Ergebnis hinterlassen. Vielleicht ist Ihre Quota dort voll, wo Outrigger seine Dateien ablegt.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobForm</name>
    <message>
        <source>Job part</source>
        <translation>Jobteil</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>The file&apos;s name</source>
        <translation>Der Dateiname</translation>
    </message>
    <message>
        <source>python train.py</source>
        <translation>python train.py</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Nodes</source>
        <translation>Knoten</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Array</source>
        <translation>Array</translation>
    </message>
    <message>
        <source>One job</source>
        <translation>Ein Job</translation>
    </message>
    <message>
        <source>Wait for</source>
        <translation>Warten auf</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>%1 to succeed</source>
        <translation>Erfolg von %1</translation>
    </message>
    <message>
        <source>%1 to end</source>
        <translation>Ende von %1</translation>
    </message>
    <message>
        <source>my jobs of the same name</source>
        <translation>meine gleichnamigen Jobs</translation>
    </message>
    <message>
        <source>Mail when</source>
        <translation>E-Mail bei</translation>
    </message>
    <message>
        <source>Never</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Mail to</source>
        <translation>E-Mail an</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>This command has several lines. Edit it in the script.</source>
        <translation>Dieser Befehl hat mehrere Zeilen. Bearbeiten Sie ihn im Skript.</translation>
    </message>
    <message>
        <source>Tasks per node</source>
        <translation>Tasks je Knoten</translation>
    </message>
    <message>
        <source>one for each node</source>
        <translation>einer je Knoten</translation>
    </message>
    <message>
        <source>one for each GPU</source>
        <translation>einer je GPU</translation>
    </message>
    <message>
        <source>Launch with</source>
        <translation>Starten mit</translation>
    </message>
    <message>
        <source>The form cannot rewrite this command without losing part of it. Edit it in the script.</source>
        <translation>Das Formular kann diesen Befehl nicht umschreiben, ohne einen Teil zu verlieren. Bearbeiten Sie ihn im Skript.</translation>
    </message>
    <message>
        <source>Your email address at the cluster</source>
        <translation>Ihre E-Mail-Adresse am Cluster</translation>
    </message>
    <message>
        <source>No launcher (one process)</source>
        <translation>Kein Starter (ein Prozess)</translation>
    </message>
    <message>
        <source>Layout</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>Total tasks</source>
        <translation>Tasks insgesamt</translation>
    </message>
    <message>
        <source>As written in the script</source>
        <translation>Wie im Skript</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobHostDialog</name>
    <message>
        <source>Open VS Code</source>
        <translation>VS Code öffnen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Add the line</source>
        <translation>Zeile hinzufügen</translation>
    </message>
    <message>
        <source>Your ssh config needs one more line</source>
        <translation>Ihre ssh-Konfiguration braucht eine weitere Zeile</translation>
    </message>
    <message>
        <source>It goes at the top of %1, once, and lets every SSH client find these hosts.</source>
        <translation>Sie kommt einmalig an den Anfang von %1, damit jeder SSH-Client diese Hosts findet.</translation>
    </message>
    <message>
        <source>Job %1 is running on %2</source>
        <translation>Job %1 läuft auf %2</translation>
    </message>
    <message>
        <source>Job %1: %2</source>
        <translation>Job %1: %2</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>VS Code could not be opened.</source>
        <translation>VS Code ließ sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Start your editor yourself, and connect it to the host above.</source>
        <translation>Starten Sie Ihren Editor selbst und verbinden Sie ihn mit dem Host oben.</translation>
    </message>
    <message>
        <source>VS Code should open now</source>
        <translation>VS Code sollte sich jetzt öffnen</translation>
    </message>
    <message>
        <source>If it does not, start your editor yourself, and connect it to the host above.</source>
        <translation>Falls nicht, starten Sie Ihren Editor selbst und verbinden Sie ihn mit dem Host oben.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobLinks</name>
    <message>
        <source>Its folder</source>
        <translation>Sein Ordner</translation>
    </message>
    <message>
        <source>Finished jobs of this name</source>
        <translation>Beendete Jobs dieses Namens</translation>
    </message>
    <message>
        <source>Its run: %1</source>
        <translation>Sein Lauf: %1</translation>
    </message>
    <message>
        <source>Its nodes: %1</source>
        <translation>Seine Knoten: %1</translation>
    </message>
    <message>
        <source>Its node: %1</source>
        <translation>Sein Knoten: %1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobOverview</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobScriptView</name>
    <message>
        <source>Fetching the script…</source>
        <translation>Hole das Skript…</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobTable</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::JobsPane</name>
    <message>
        <source>Whose jobs</source>
        <translation>Wessen Jobs</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>Meine</translation>
    </message>
    <message>
        <source>Everyone&apos;s</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Active only</source>
        <translation>Nur aktive</translation>
    </message>
    <message>
        <source>Active and last 24 hours</source>
        <translation>Aktive und letzte 24 Stunden</translation>
    </message>
    <message>
        <source>Active and last 7 days</source>
        <translation>Aktive und letzte 7 Tage</translation>
    </message>
    <message>
        <source>Active and last 30 days</source>
        <translation>Aktive und letzte 30 Tage</translation>
    </message>
    <message>
        <source>Period</source>
        <translation>Zeitraum</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>New job</source>
        <translation>Neuer Job</translation>
    </message>
    <message>
        <source>Add your first cluster</source>
        <translation>Fügen Sie Ihren ersten Cluster hinzu</translation>
    </message>
    <message>
        <source>Outrigger needs only your own SSH login, and installs nothing there.</source>
        <translation>Outrigger braucht nur Ihren eigenen SSH-Zugang und installiert dort nichts.</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>Reading the queue…</source>
        <translation>Lese Warteschlange…</translation>
    </message>
    <message>
        <source>No job matches the filter</source>
        <translation>Kein Job passt zum Filter</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>The jobs are not known yet</source>
        <translation>Die Jobs sind noch nicht bekannt</translation>
    </message>
    <message>
        <source>They appear once the cluster&apos;s queue can be read.</source>
        <translation>Sie erscheinen, sobald die Warteschlange des Clusters lesbar ist.</translation>
    </message>
    <message>
        <source>No jobs here</source>
        <translation>Hier gibt es keine Jobs</translation>
    </message>
    <message>
        <source>Jobs that you submit, from here or from a terminal, appear in this table.</source>
        <translation>Jobs, die Sie von hier oder aus einem Terminal abschicken, erscheinen in dieser Tabelle.</translation>
    </message>
    <message>
        <source>All known jobs</source>
        <translation>Alle bekannten Jobs</translation>
    </message>
    <message>
        <source>History also has jobs that ended before Outrigger saw them.</source>
        <translation>Der Verlauf enthält auch Jobs, die endeten, bevor Outrigger sie sah.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LaunchBar</name>
    <message>
        <source>Edit the script</source>
        <translation>Skript bearbeiten</translation>
    </message>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>No script</source>
        <translation>Kein Skript</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>Arguments, such as --lr 3e-4</source>
        <translation>Argumente, etwa --lr 3e-4</translation>
    </message>
    <message>
        <source>Build it</source>
        <translation>Bauen</translation>
    </message>
    <message>
        <source>No, thanks</source>
        <translation>Nein, danke</translation>
    </message>
    <message>
        <source>What is sent…</source>
        <translation>Was gesendet wird…</translation>
    </message>
    <message>
        <source>This project has no job script yet</source>
        <translation>Dieses Projekt hat noch kein Jobskript</translation>
    </message>
    <message>
        <source>Give its command and what it needs, and Outrigger writes one.</source>
        <translation>Geben Sie den Befehl und den Bedarf an, und Outrigger schreibt eines.</translation>
    </message>
    <message>
        <source>Reading the project&apos;s files…</source>
        <translation>Die Dateien des Projekts werden gelesen…</translation>
    </message>
    <message>
        <source>environment from %1</source>
        <translation>Umgebung aus %1</translation>
    </message>
    <message>
        <source>Build an environment from %1 on %2?</source>
        <translation>Auf %2 eine Umgebung aus %1 bauen?</translation>
    </message>
    <message>
        <source>A small job builds it with your next run, and again when that file changes. Runs wait for it, and use it.</source>
        <translation>Ein kleiner Job baut sie mit Ihrem nächsten Lauf, und erneut, wenn sich die Datei ändert. Läufe warten darauf und benutzen sie.</translation>
    </message>
    <message>
        <source>The arguments cannot be read.</source>
        <translation>Die Argumente sind nicht lesbar.</translation>
    </message>
    <message>
        <source>The job script, which says what the job asks for and what it runs.</source>
        <translation>Das Jobskript, das angibt, was der Job anfordert und ausführt.</translation>
    </message>
    <message>
        <source>Create a script…</source>
        <translation>Skript anlegen…</translation>
    </message>
    <message>
        <source>1 file not sent</source>
        <translation>1 Datei nicht gesendet</translation>
    </message>
    <message numerus="yes">
        <source>%n files not sent</source>
        <translation>
            <numerusform>%n Datei nicht gesendet</numerusform>
            <numerusform>%n Dateien nicht gesendet</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LocalFolder</name>
    <message>
        <source>Folder on this computer</source>
        <translation>Ordner auf diesem Computer</translation>
    </message>
    <message>
        <source>Files on this computer</source>
        <translation>Dateien auf diesem Computer</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>Hoch</translation>
    </message>
    <message>
        <source>Upload the selection</source>
        <translation>Auswahl hochladen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogSearch</name>
    <message>
        <source>Search the log</source>
        <translation>Log durchsuchen</translation>
    </message>
    <message>
        <source>Enter goes to the match before, Shift+Enter to the one after.</source>
        <translation>Eingabe springt zum vorigen Treffer, Umschalt+Eingabe zum nächsten.</translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation>Suche…</translation>
    </message>
    <message>
        <source>No match</source>
        <translation>Kein Treffer</translation>
    </message>
    <message>
        <source>Could not search</source>
        <translation>Suche fehlgeschlagen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%1 of the last %2</source>
        <translation>%1 der letzten %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogText</name>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::LogView</name>
    <message>
        <source>Go to the end</source>
        <translation>Zum Ende</translation>
    </message>
    <message>
        <source>Stream</source>
        <translation>Ausgabekanal</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Ausgabe</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Load earlier (%1)</source>
        <translation>Früheres laden (%1)</translation>
    </message>
    <message>
        <source>Load later (%1)</source>
        <translation>Späteres laden (%1)</translation>
    </message>
    <message>
        <source>Not up to date: %1</source>
        <translation>Nicht aktuell: %1</translation>
    </message>
    <message>
        <source>This job is interactive</source>
        <translation>Dieser Job ist interaktiv</translation>
    </message>
    <message>
        <source>Its output goes to the terminal that started it.</source>
        <translation>Seine Ausgabe geht an das Terminal, das ihn gestartet hat.</translation>
    </message>
    <message>
        <source>The job has not started yet</source>
        <translation>Der Job ist noch nicht gestartet</translation>
    </message>
    <message>
        <source>It is not known where this job wrote its output</source>
        <translation>Es ist unbekannt, wohin dieser Job seine Ausgabe geschrieben hat</translation>
    </message>
    <message>
        <source>This job never ran, so it has no log</source>
        <translation>Dieser Job lief nie und hat daher kein Log</translation>
    </message>
    <message>
        <source>Waiting for the log to appear</source>
        <translation>Warte auf das Log</translation>
    </message>
    <message>
        <source>Shared file systems can show new files late.</source>
        <translation>Gemeinsame Dateisysteme zeigen neue Dateien manchmal verspätet.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>The job has printed nothing yet</source>
        <translation>Der Job hat noch nichts ausgegeben</translation>
    </message>
    <message>
        <source>The job printed nothing</source>
        <translation>Der Job hat nichts ausgegeben</translation>
    </message>
    <message>
        <source>Opening the log…</source>
        <translation>Öffne das Log…</translation>
    </message>
    <message>
        <source>The job has not started, so it has no log</source>
        <translation>Der Job ist nicht gestartet und hat daher kein Log</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Manual</name>
    <message>
        <source>No page holds all these words.</source>
        <translation>Keine Seite enthält alle diese Wörter.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::MapView</name>
    <message>
        <source>Node map</source>
        <translation>Knotenkarte</translation>
    </message>
    <message>
        <source>Slurm&apos;s state: %1</source>
        <translation>Slurm-Status: %1</translation>
    </message>
    <message>
        <source>GPU %1 %2: %3 · %4</source>
        <translation>GPU %1 %2: %3 · %4</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Menus</name>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;New job</source>
        <translation>&amp;Neuer Job</translation>
    </message>
    <message>
        <source>&amp;Open a script on this computer…</source>
        <translation>Skript auf diesem Computer ö&amp;ffnen…</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>Skript öffnen</translation>
    </message>
    <message>
        <source>&amp;Add cluster…</source>
        <translation>&amp;Cluster hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Wiederherstellen</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>A&amp;usschneiden</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Alles auswählen</translation>
    </message>
    <message>
        <source>&amp;Settings…</source>
        <translation>&amp;Einstellungen…</translation>
    </message>
    <message>
        <source>&amp;Activity</source>
        <translation>&amp;Aktivität</translation>
    </message>
    <message>
        <source>&amp;Refresh jobs</source>
        <translation>Jobs aktuali&amp;sieren</translation>
    </message>
    <message>
        <source>&amp;Full screen</source>
        <translation>&amp;Vollbild</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Handbuch</translation>
    </message>
    <message>
        <source>Copy &amp;diagnostics</source>
        <translation>&amp;Diagnosedaten kopieren</translation>
    </message>
    <message>
        <source>The diagnostics are on the clipboard. They name no host, user, path or job.</source>
        <translation>Die Diagnosedaten sind in der Zwischenablage. Sie nennen keinen Host, Benutzer, Pfad oder Job.</translation>
    </message>
    <message>
        <source>&amp;About Outrigger</source>
        <translation>Über &amp;Outrigger</translation>
    </message>
    <message>
        <source>About Outrigger</source>
        <translation>Über Outrigger</translation>
    </message>
    <message>
        <source>Outrigger %1

One window for all your Slurm clusters.

It is free software under the GNU General Public License, version 3 or later, and comes with no warranty.</source>
        <translation>Outrigger %1

Ein Fenster für alle Ihre Slurm-Cluster.

Es ist freie Software unter der GNU General Public License, Version 3 oder neuer, und kommt ohne jede Gewährleistung.</translation>
    </message>
    <message>
        <source>Open a &amp;project…</source>
        <translation>&amp;Projekt öffnen…</translation>
    </message>
    <message>
        <source>&amp;Run the project</source>
        <translation>Projekt aus&amp;führen</translation>
    </message>
    <message>
        <source>Fi&amp;nd anything…</source>
        <translation>Alles fi&amp;nden…</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ModulesView</name>
    <message>
        <source>Search the modules</source>
        <translation>Module durchsuchen</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Use in the doctor and for new environments</source>
        <translation>Im Doktor und für neue Umgebungen verwenden</translation>
    </message>
    <message>
        <source>No modules were found on this cluster.</source>
        <translation>Auf diesem Cluster wurden keine Module gefunden.</translation>
    </message>
    <message>
        <source>Select a module to see what it does.</source>
        <translation>Wählen Sie ein Modul aus, um zu sehen, was es tut.</translation>
    </message>
    <message>
        <source>Reading the modules…</source>
        <translation>Lese Module…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NewJobDialog</name>
    <message>
        <source>Interactive job on %1</source>
        <translation>Interaktiver Job auf %1</translation>
    </message>
    <message>
        <source>The job ends when you close its terminal or the connection drops.</source>
        <translation>Der Job endet, wenn Sie sein Terminal schließen oder die Verbindung abreißt.</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Avoided nodes</source>
        <translation>Gemiedene Knoten</translation>
    </message>
    <message>
        <source>Job for VS Code on %1</source>
        <translation>Job für VS Code auf %1</translation>
    </message>
    <message>
        <source>The job runs until its time limit, or until you cancel it in Jobs.</source>
        <translation>Der Job läuft bis zu seinem Zeitlimit oder bis Sie ihn unter Jobs abbrechen.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NewScriptDialog</name>
    <message>
        <source>A job script for %1</source>
        <translation>Ein Jobskript für %1</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NodeDetails</name>
    <message>
        <source>Copy report for support</source>
        <translation>Support-Bericht kopieren</translation>
    </message>
    <message>
        <source>Check…</source>
        <translation>Prüfen…</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message numerus="yes">
        <source>%n nodes</source>
        <translation>
            <numerusform>%n Knoten</numerusform>
            <numerusform>%n Knoten</numerusform>
        </translation>
    </message>
    <message>
        <source>Stop avoiding</source>
        <translation>Nicht mehr meiden</translation>
    </message>
    <message>
        <source>Avoid this node</source>
        <translation>Diesen Knoten meiden</translation>
    </message>
    <message>
        <source>Avoid these nodes</source>
        <translation>Diese Knoten meiden</translation>
    </message>
    <message>
        <source>A check is under way.</source>
        <translation>Eine Prüfung läuft.</translation>
    </message>
    <message>
        <source>Avoided until %1.</source>
        <translation>Gemieden bis %1.</translation>
    </message>
    <message>
        <source>Avoided.</source>
        <translation>Gemieden.</translation>
    </message>
    <message>
        <source>Your jobs keep failing here</source>
        <translation>Ihre Jobs schlagen hier wiederholt fehl</translation>
    </message>
    <message>
        <source>None yet.</source>
        <translation>Noch keine.</translation>
    </message>
    <message>
        <source>Reading others&apos; jobs…</source>
        <translation>Lese Jobs anderer…</translation>
    </message>
    <message>
        <source>Others&apos; jobs as of %1.</source>
        <translation>Jobs anderer, Stand %1.</translation>
    </message>
    <message>
        <source>And %1 more.</source>
        <translation>Und %1 weitere.</translation>
    </message>
    <message>
        <source>GPU use</source>
        <translation>GPU-Nutzung</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>You chose to use it despite the fault.</source>
        <translation>Sie haben entschieden, ihn trotz des Fehlers zu nutzen.</translation>
    </message>
    <message>
        <source>Your finished jobs here</source>
        <translation>Ihre beendeten Jobs hier</translation>
    </message>
    <message>
        <source>Earlier checks</source>
        <translation>Frühere Prüfungen</translation>
    </message>
    <message>
        <source>Avoided until the faulty GPU passes a check.</source>
        <translation>Gemieden, bis eine Prüfung der defekten GPU Entwarnung gibt.</translation>
    </message>
    <message>
        <source>No jobs of other users were listed at %1.</source>
        <translation>Slurm zeigte keine Jobs anderer (Stand %1).</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NotebookCard</name>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Copy URL</source>
        <translation>URL kopieren</translation>
    </message>
    <message>
        <source>Show job</source>
        <translation>Job anzeigen</translation>
    </message>
    <message>
        <source>Stop…</source>
        <translation>Stoppen…</translation>
    </message>
    <message>
        <source>For VS Code&apos;s “Existing Jupyter Server”. The URL holds the token, so keep it to yourself.</source>
        <translation>Für „Existing Jupyter Server“ in VS Code. Die URL enthält das Token, geben Sie sie also nicht weiter.</translation>
    </message>
    <message>
        <source>The end of the job&apos;s log</source>
        <translation>Das Ende des Job-Logs</translation>
    </message>
    <message>
        <source>Your notebook is idle</source>
        <translation>Ihr Notebook ist ungenutzt</translation>
    </message>
    <message>
        <source>Your notebook ends soon</source>
        <translation>Ihr Notebook endet bald</translation>
    </message>
    <message>
        <source>Jupyter in %1</source>
        <translation>Jupyter in %1</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Close tunnel</source>
        <translation>Tunnel schließen</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Starting</source>
        <translation>Startet</translation>
    </message>
    <message>
        <source>Ready</source>
        <translation>Bereit</translation>
    </message>
    <message>
        <source>Idle for %1</source>
        <translation>Ungenutzt seit %1</translation>
    </message>
    <message>
        <source>Reconnecting</source>
        <translation>Verbindet neu</translation>
    </message>
    <message>
        <source>Blocked</source>
        <translation>Blockiert</translation>
    </message>
    <message>
        <source>The job still uses your allocation</source>
        <translation>Der Job verbraucht weiter Ihr Kontingent</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Stoppt</translation>
    </message>
    <message>
        <source>Failed</source>
        <translation>Fehlgeschlagen</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>No time limit</source>
        <translation>Kein Zeitlimit</translation>
    </message>
    <message>
        <source>Time left unknown</source>
        <translation>Restzeit unbekannt</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>GPU use unknown</source>
        <translation>GPU-Nutzung unbekannt</translation>
    </message>
    <message>
        <source>GPU use %1% (replayed)</source>
        <translation>GPU-Nutzung %1 % (Aufzeichnung)</translation>
    </message>
    <message>
        <source>GPU use %1%</source>
        <translation>GPU-Nutzung %1 %</translation>
    </message>
    <message>
        <source>No browser could be opened.</source>
        <translation>Es ließ sich kein Browser öffnen.</translation>
    </message>
    <message>
        <source>Use “Copy URL”, and paste that into yours.</source>
        <translation>Verwenden Sie „URL kopieren“ und fügen Sie die URL in Ihren ein.</translation>
    </message>
    <message>
        <source>Copied</source>
        <translation>Kopiert</translation>
    </message>
    <message>
        <source>Stop this notebook?</source>
        <translation>Dieses Notebook stoppen?</translation>
    </message>
    <message>
        <source>Job %1 on %2 ends. Its kernels&apos; variables, and changes that are not saved, are lost.</source>
        <translation>Job %1 auf %2 endet. Die Variablen seiner Kernel und nicht gespeicherte Änderungen gehen verloren.</translation>
    </message>
    <message>
        <source>Stop notebook</source>
        <translation>Notebook stoppen</translation>
    </message>
    <message>
        <source>Keep running</source>
        <translation>Laufen lassen</translation>
    </message>
    <message>
        <source>TensorBoard on %1</source>
        <translation>TensorBoard für %1</translation>
    </message>
    <message>
        <source>Waiting for %1 to answer</source>
        <translation>Warten auf die Antwort von %1</translation>
    </message>
    <message>
        <source>Stop this TensorBoard?</source>
        <translation>Dieses TensorBoard beenden?</translation>
    </message>
    <message>
        <source>Job %1 on %2 ends. The run goes on.</source>
        <translation>Job %1 auf %2 endet. Der Lauf geht weiter.</translation>
    </message>
    <message>
        <source>Stop TensorBoard</source>
        <translation>TensorBoard beenden</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::NotebooksPane</name>
    <message>
        <source>Forward a port…</source>
        <translation>Port weiterleiten…</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>Schicke ab…</translation>
    </message>
    <message>
        <source>Start notebook</source>
        <translation>Notebook starten</translation>
    </message>
    <message>
        <source>No notebook is running</source>
        <translation>Es läuft kein Notebook</translation>
    </message>
    <message>
        <source>“Start notebook” runs Jupyter in a job with the settings at the right, and opens it in your browser when it is ready.</source>
        <translation>„Notebook starten“ führt Jupyter mit den Einstellungen rechts in einem Job aus und öffnet es im Browser, sobald es bereit ist.</translation>
    </message>
    <message>
        <source>No cluster yet</source>
        <translation>Noch kein Cluster</translation>
    </message>
    <message>
        <source>Add the cluster on which notebooks are to run.</source>
        <translation>Fügen Sie den Cluster hinzu, auf dem Notebooks laufen sollen.</translation>
    </message>
    <message>
        <source>Add cluster</source>
        <translation>Cluster hinzufügen</translation>
    </message>
    <message>
        <source>%1 was removed.</source>
        <translation>%1 wurde entfernt.</translation>
    </message>
    <message>
        <source>For a job in which you started Jupyter yourself. Its port and token are read from the job&apos;s log.</source>
        <translation>Für einen Job, in dem Sie Jupyter selbst gestartet haben. Port und Token werden aus dem Log des Jobs gelesen.</translation>
    </message>
    <message>
        <source>Forward a port</source>
        <translation>Port weiterleiten</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>Weiterleiten</translation>
    </message>
    <message>
        <source>It listens on the node&apos;s &amp;127.0.0.1 only, so log in to the node</source>
        <translation>Lauscht nur auf &amp;127.0.0.1 des Knotens, daher dort anmelden</translation>
    </message>
    <message>
        <source>&amp;Port in the job</source>
        <translation>&amp;Port im Job</translation>
    </message>
    <message>
        <source>Port on this &amp;computer</source>
        <translation>Port auf diesem &amp;Computer</translation>
    </message>
    <message>
        <source>Reach a service in one of your jobs, such as a dashboard, from this computer.</source>
        <translation>Erreichen Sie von diesem Computer aus einen Dienst in einem Ihrer Jobs, etwa ein Dashboard.</translation>
    </message>
    <message>
        <source>Connect to a notebook…</source>
        <translation>Mit Notebook verbinden…</translation>
    </message>
    <message>
        <source>Connect to a running notebook</source>
        <translation>Mit laufendem Notebook verbinden</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>Verbinden</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>The port number that your program in the job listens on, which it usually prints at its start.</source>
        <translation>Die Portnummer, auf der Ihr Programm im Job lauscht; meist gibt es sie beim Start aus.</translation>
    </message>
    <message>
        <source>The number after localhost: in the address at which you reach it from this computer.</source>
        <translation>Die Zahl nach localhost: in der Adresse, unter der Sie es von diesem Computer aus erreichen.</translation>
    </message>
    <message>
        <source>Tick this if the program takes connections only from the computer that it runs on.</source>
        <translation>Kreuzen Sie dies an, wenn das Programm nur Verbindungen von seinem eigenen Rechner annimmt.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Notifier</name>
    <message>
        <source>Job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message numerus="yes">
        <source>%n jobs changed</source>
        <translation>
            <numerusform>%n Job geändert</numerusform>
            <numerusform>%n Jobs geändert</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Show Outrigger</source>
        <translation>Outrigger &amp;anzeigen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Pane</name>
    <message>
        <source>Jobs</source>
        <translation>Jobs</translation>
    </message>
    <message>
        <source>Editor</source>
        <translation>Editor</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Notebooks</source>
        <translation>Notebooks</translation>
    </message>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>Environment</source>
        <translation>Umgebung</translation>
    </message>
    <message>
        <source>Files</source>
        <translation>Dateien</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>Projects</source>
        <translation>Projekte</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PastJobDetails</name>
    <message>
        <source>Run again</source>
        <translation>Erneut ausführen</translation>
    </message>
    <message>
        <source>Looking up where the job wrote its log…</source>
        <translation>Suche, wohin der Job sein Log geschrieben hat…</translation>
    </message>
    <message>
        <source>Usage</source>
        <translation>Verbrauch</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PipelineDialog</name>
    <message>
        <source>Run on %1</source>
        <translation>Auf %1 ausführen</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nichts</translation>
    </message>
    <message>
        <source>Such as lr=0.1,0.01</source>
        <translation>Etwa lr=0.1,0.01</translation>
    </message>
    <message>
        <source>1 task</source>
        <translation>1 Task</translation>
    </message>
    <message numerus="yes">
        <source>%n tasks</source>
        <translation>
            <numerusform>%n Task</numerusform>
            <numerusform>%n Tasks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PipelineGraph</name>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Plot</name>
    <message>
        <source>No values yet</source>
        <translation>Noch keine Werte</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Preview</name>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>No file is selected</source>
        <translation>Keine Datei ausgewählt</translation>
    </message>
    <message>
        <source>Text and images show here.</source>
        <translation>Hier erscheinen Texte und Bilder.</translation>
    </message>
    <message>
        <source>Too large to preview</source>
        <translation>Zu groß für die Vorschau</translation>
    </message>
    <message>
        <source>Download it to look at it.</source>
        <translation>Laden Sie die Datei zum Ansehen herunter.</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message>
        <source>This file is empty</source>
        <translation>Diese Datei ist leer</translation>
    </message>
    <message>
        <source>No preview</source>
        <translation>Keine Vorschau</translation>
    </message>
    <message>
        <source>It is neither text nor an image that Outrigger can read.</source>
        <translation>Es ist weder Text noch ein Bild, das Outrigger lesen kann.</translation>
    </message>
    <message>
        <source>[Only the first %1 are shown.]</source>
        <translation>[Nur die ersten %1 werden angezeigt.]</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ProblemList</name>
    <message>
        <source>Problems</source>
        <translation>Probleme</translation>
    </message>
    <message>
        <source>Fix…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>1 error</source>
        <translation>1 Fehler</translation>
    </message>
    <message numerus="yes">
        <source>%n errors</source>
        <translation>
            <numerusform>%n Fehler</numerusform>
            <numerusform>%n Fehler</numerusform>
        </translation>
    </message>
    <message>
        <source>1 warning</source>
        <translation>1 Warnung</translation>
    </message>
    <message numerus="yes">
        <source>%n warnings</source>
        <translation>
            <numerusform>%n Warnung</numerusform>
            <numerusform>%n Warnungen</numerusform>
        </translation>
    </message>
    <message>
        <source>1 hint</source>
        <translation>1 Hinweis</translation>
    </message>
    <message numerus="yes">
        <source>%n hints</source>
        <translation>
            <numerusform>%n Hinweis</numerusform>
            <numerusform>%n Hinweise</numerusform>
        </translation>
    </message>
    <message>
        <source>No problems found</source>
        <translation>Keine Probleme gefunden</translation>
    </message>
    <message>
        <source>Line %1</source>
        <translation>Zeile %1</translation>
    </message>
    <message>
        <source>Apply all safe fixes</source>
        <translation>Alle sicheren Korrekturen anwenden</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ProjectsPane</name>
    <message>
        <source>Project</source>
        <translation>Projekt</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <translation>Ordner öffnen…</translation>
    </message>
    <message>
        <source>Check the script, send what has changed and submit it. F6 does this from any pane.</source>
        <translation>Das Skript prüfen, Geändertes senden und abschicken. F6 tut das in jedem Bereich.</translation>
    </message>
    <message>
        <source>New job script…</source>
        <translation>Neues Jobskript…</translation>
    </message>
    <message>
        <source>Edit outrigger.toml</source>
        <translation>outrigger.toml bearbeiten</translation>
    </message>
    <message>
        <source>Build an environment from %1 on %2</source>
        <translation>Auf %2 eine Umgebung aus %1 bauen</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>Remove from this list</source>
        <translation>Aus dieser Liste entfernen</translation>
    </message>
    <message>
        <source>Not all results of %1 were fetched</source>
        <translation>Nicht alle Ergebnisse von %1 wurden geholt</translation>
    </message>
    <message>
        <source>The runs on %1 are shown as they were last seen.</source>
        <translation>Die Läufe auf %1 werden so gezeigt, wie sie zuletzt gesehen wurden.</translation>
    </message>
    <message>
        <source>Open a project&apos;s folder</source>
        <translation>Den Ordner eines Projekts öffnen</translation>
    </message>
    <message>
        <source>All runs</source>
        <translation>Alle Läufe</translation>
    </message>
    <message>
        <source>No run matches the filter</source>
        <translation>Kein Lauf passt zum Filter</translation>
    </message>
    <message>
        <source>Clear the filter</source>
        <translation>Filter leeren</translation>
    </message>
    <message>
        <source>Edit here, run there</source>
        <translation>Hier bearbeiten, dort ausführen</translation>
    </message>
    <message>
        <source>Open the folder with your code, or drop it on this window. One key then sends what has changed and submits your script.</source>
        <translation>Öffnen Sie den Ordner mit Ihrem Code, oder ziehen Sie ihn auf dieses Fenster. Eine Taste sendet dann Geändertes und schickt Ihr Skript ab.</translation>
    </message>
    <message>
        <source>No runs yet</source>
        <translation>Noch keine Läufe</translation>
    </message>
    <message>
        <source>Press Run, or F6. Each run gets the project&apos;s files as they are at that moment, and a folder of its own on the cluster.</source>
        <translation>Drücken Sie Ausführen oder F6. Jeder Lauf erhält die Dateien des Projekts, wie sie in dem Moment sind, und einen eigenen Ordner auf dem Cluster.</translation>
    </message>
    <message>
        <source>Delete old runs…</source>
        <translation>Alte Läufe löschen…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::PythonSetupFields</name>
    <message>
        <source>A venv or conda environment</source>
        <translation>Eine venv- oder conda-Umgebung</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>The folder on the cluster that holds your Python and its packages.</source>
        <translation>Der Ordner auf dem Cluster mit Ihrem Python und seinen Paketen.</translation>
    </message>
    <message>
        <source>Software that the cluster has installed and loads by name, such as a Python or a PyTorch, with spaces between the names.</source>
        <translation>Software, die der Cluster installiert hat und nach Namen lädt, etwa Python oder PyTorch; Namen durch Leerzeichen getrennt.</translation>
    </message>
    <message>
        <source>An image file on the cluster with a whole system in it, inside which your Python runs.</source>
        <translation>Eine Image-Datei auf dem Cluster mit einem ganzen System, in dem Ihr Python läuft.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::QuitDialog</name>
    <message>
        <source>Job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message>
        <source>%1, for up to %2 more</source>
        <translation>%1, noch bis zu %2</translation>
    </message>
    <message>
        <source>A notebook still uses your allocation</source>
        <translation>Ein Notebook verbraucht weiter Ihr Kontingent</translation>
    </message>
    <message numerus="yes">
        <source>%n notebooks still use your allocation</source>
        <translation>
            <numerusform>%n Notebook verbraucht weiter Ihr Kontingent</numerusform>
            <numerusform>%n Notebooks verbrauchen weiter Ihr Kontingent</numerusform>
        </translation>
    </message>
    <message>
        <source>Keep running and quit</source>
        <translation>Laufen lassen und beenden</translation>
    </message>
    <message>
        <source>Stop it and quit</source>
        <translation>Stoppen und beenden</translation>
    </message>
    <message>
        <source>Stop them and quit</source>
        <translation>Alle stoppen und beenden</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RecipePanel</name>
    <message>
        <source>Delete preset</source>
        <translation>Voreinstellung löschen</translation>
    </message>
    <message>
        <source>Save as preset…</source>
        <translation>Als Voreinstellung…</translation>
    </message>
    <message>
        <source>Show script</source>
        <translation>Skript anzeigen</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>Ihr Home-Ordner</translation>
    </message>
    <message>
        <source>Whichever is installed</source>
        <translation>Was installiert ist</translation>
    </message>
    <message>
        <source>JupyterLab</source>
        <translation>JupyterLab</translation>
    </message>
    <message>
        <source>Classic Notebook</source>
        <translation>Klassisches Notebook</translation>
    </message>
    <message>
        <source>Commands to run before Jupyter</source>
        <translation>Befehle, die vor Jupyter laufen</translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Voreinstellung</translation>
    </message>
    <message>
        <source>Set-up</source>
        <translation>Setup</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Interface</source>
        <translation>Oberfläche</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>The cluster on which the notebook runs.</source>
        <translation>Der Cluster, auf dem das Notebook läuft.</translation>
    </message>
    <message>
        <source>Fills in this form with values that you saved earlier for this cluster.</source>
        <translation>Füllt dieses Formular mit Werten, die Sie früher für diesen Cluster gespeichert haben.</translation>
    </message>
    <message>
        <source>Shell commands that run on the cluster just before Jupyter starts, such as export lines.</source>
        <translation>Shell-Befehle, die auf dem Cluster direkt vor Jupyter laufen, etwa export-Zeilen.</translation>
    </message>
    <message>
        <source>The folder on the cluster in which Jupyter starts, and whose files it shows.</source>
        <translation>Der Ordner auf dem Cluster, in dem Jupyter startet und dessen Dateien es zeigt.</translation>
    </message>
    <message>
        <source>Which of Jupyter&apos;s two looks opens in your browser.</source>
        <translation>Welche der beiden Oberflächen von Jupyter sich im Browser öffnet.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RemoteFileDialog</name>
    <message>
        <source>Open on %1</source>
        <translation>Auf %1 öffnen</translation>
    </message>
    <message>
        <source>Save on %1</source>
        <translation>Auf %1 speichern</translation>
    </message>
    <message>
        <source>Choose a folder on %1</source>
        <translation>Ordner auf %1 wählen</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Öffnen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
    <message>
        <source>Choose</source>
        <translation>Wählen</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Lese…</translation>
    </message>
    <message numerus="yes">
        <source>Only the first %n entries are shown.</source>
        <translation>
            <numerusform>Nur %n Eintrag wird angezeigt.</numerusform>
            <numerusform>Nur die ersten %n Einträge werden angezeigt.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResourceForm</name>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>The cluster&apos;s default</source>
        <translation>Standard des Clusters</translation>
    </message>
    <message>
        <source>Account</source>
        <translation>Account</translation>
    </message>
    <message>
        <source>Your default</source>
        <translation>Ihr Standard</translation>
    </message>
    <message>
        <source>QOS</source>
        <translation>QOS</translation>
    </message>
    <message>
        <source>Time limit</source>
        <translation>Zeitlimit</translation>
    </message>
    <message>
        <source>The partition&apos;s default</source>
        <translation>Standard der Partition</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>GPU type</source>
        <translation>GPU-Typ</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Beliebig</translation>
    </message>
    <message>
        <source>CPUs per task</source>
        <translation>CPUs pro Task</translation>
    </message>
    <message>
        <source>1</source>
        <translation>1</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>The default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>Modules</source>
        <translation>Module</translation>
    </message>
    <message>
        <source>Python</source>
        <translation>Python</translation>
    </message>
    <message>
        <source>A venv or conda environment</source>
        <translation>Eine venv- oder conda-Umgebung</translation>
    </message>
    <message>
        <source>Container</source>
        <translation>Container</translation>
    </message>
    <message>
        <source>GPUs per task</source>
        <translation>GPUs pro Task</translation>
    </message>
    <message>
        <source>GPUs per socket</source>
        <translation>GPUs pro Sockel</translation>
    </message>
    <message>
        <source>GPUs per node</source>
        <translation>GPUs pro Knoten</translation>
    </message>
    <message>
        <source>CPUs per GPU</source>
        <translation>CPUs pro GPU</translation>
    </message>
    <message>
        <source>Memory per CPU</source>
        <translation>Speicher pro CPU</translation>
    </message>
    <message>
        <source>Memory per GPU</source>
        <translation>Speicher pro GPU</translation>
    </message>
    <message>
        <source>Comes with each GPU</source>
        <translation>Gehört zu jeder GPU</translation>
    </message>
    <message>
        <source>Fewer options</source>
        <translation>Weniger Optionen</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Weitere Optionen</translation>
    </message>
    <message>
        <source>Total GPUs</source>
        <translation>GPUs gesamt</translation>
    </message>
    <message>
        <source>Point at a field to read what it means.</source>
        <translation>Zeigen Sie auf ein Feld, um zu lesen, was es bedeutet.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResubmitDialog</name>
    <message>
        <source>Run %1 again</source>
        <translation>%1 erneut ausführen</translation>
    </message>
    <message>
        <source>Submit to %1</source>
        <translation>An %1 abschicken</translation>
    </message>
    <message>
        <source>Give this run a log of its own</source>
        <translation>Diesem Lauf ein eigenes Log geben</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>Looking up how the job was submitted…</source>
        <translation>Ermittle, wie der Job abgeschickt wurde…</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>The script stays as it was.</source>
        <translation>Das Skript bleibt unverändert.</translation>
    </message>
    <message>
        <source>As it was, the job would overwrite its old log, %1.</source>
        <translation>Unverändert würde der Job sein altes Log %1 überschreiben.</translation>
    </message>
    <message>
        <source>This will overwrite the old log, %1.</source>
        <translation>Dies überschreibt das alte Log %1.</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>Schicke ab…</translation>
    </message>
    <message>
        <source>Copy the command</source>
        <translation>Befehl kopieren</translation>
    </message>
    <message>
        <source>A new run with the same code, in a folder of its own</source>
        <translation>Ein neuer Lauf mit demselben Code, in einem eigenen Ordner</translation>
    </message>
    <message>
        <source>The pipeline runs again from this step, with the same code</source>
        <translation>Die Pipeline läuft ab diesem Schritt erneut, mit demselben Code</translation>
    </message>
    <message>
        <source>They stay part of the sweep, and each starts in a fresh folder</source>
        <translation>Sie bleiben Teil des Sweeps, und jeder startet in einem frischen Ordner</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResultView</name>
    <message>
        <source>GPU</source>
        <translation>GPU</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>All GPUs of this check</source>
        <translation>Alle GPUs dieser Prüfung</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Emulated compute units: %1 of %2 tested</source>
        <translation>Emulierte Recheneinheiten: %1 von %2 getestet</translation>
    </message>
    <message>
        <source>Compute units: %1 of %2 tested</source>
        <translation>Recheneinheiten: %1 von %2 getestet</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ResultsDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>Results of %1</source>
        <translation>Ergebnisse von %1</translation>
    </message>
    <message>
        <source>These are the files that the run made or changed in %1.</source>
        <translation>Diese Dateien hat der Lauf in %1 angelegt oder geändert.</translation>
    </message>
    <message>
        <source>These files in %1 were last written while the job ran. Other jobs may have written some of them.</source>
        <translation>Diese Dateien in %1 wurden zuletzt geschrieben, während der Job lief. Manche können von anderen Jobs stammen.</translation>
    </message>
    <message>
        <source>Download to</source>
        <translation>Herunterladen nach</translation>
    </message>
    <message>
        <source>Looking for what the job wrote…</source>
        <translation>Es wird gesucht, was der Job geschrieben hat…</translation>
    </message>
    <message>
        <source>To download: %1</source>
        <translation>Herunterzuladen: %1</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Counting and comparing the files…</source>
        <translation>Zähle und vergleiche Dateien…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Your %1 differs from the run&apos;s, and was kept.</source>
        <translation>Ihre Datei %1 weicht von der des Laufs ab und wurde behalten.</translation>
    </message>
    <message>
        <source>Copied 1 file.</source>
        <translation>1 Datei kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n files.</source>
        <translation>
            <numerusform>%n Datei kopiert.</numerusform>
            <numerusform>%n Dateien kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>Schon vorhanden: %L1.</translation>
    </message>
    <message>
        <source>Open the folder</source>
        <translation>Ordner öffnen</translation>
    </message>
    <message>
        <source>To get the run&apos;s, fetch into another folder.</source>
        <translation>Um die des Laufs zu erhalten, laden Sie in einen anderen Ordner.</translation>
    </message>
    <message>
        <source>Press Download to continue from where it stopped.</source>
        <translation>Herunterladen macht dort weiter, wo es aufgehört hat.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunAbout</name>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Notiz</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>Ordner</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>Anmerkungen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunAgainDialog</name>
    <message>
        <source>Run %1 again</source>
        <translation>%1 erneut ausführen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ausführen</translation>
    </message>
    <message>
        <source>The new run gets the project&apos;s files as they are now, and a folder of its own.</source>
        <translation>Der neue Lauf erhält die Dateien des Projekts, wie sie jetzt sind, und einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>The new run gets exactly the files that this one was sent (%1), and a folder of its own.</source>
        <translation>Der neue Lauf erhält genau die Dateien, die dieser erhielt (%1), und einen eigenen Ordner.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Frage %1…</translation>
    </message>
    <message>
        <source>The script is changed as shown, for this run only, to fit %1.</source>
        <translation>Das Skript wird nur für diesen Lauf wie gezeigt geändert, damit es zu %1 passt.</translation>
    </message>
    <message>
        <source>The arguments cannot be read.</source>
        <translation>Die Argumente sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Run again from %1</source>
        <translation>Ab %1 wiederholen</translation>
    </message>
    <message>
        <source>These steps run again, and their waiting jobs are cancelled: %1. The others are kept.</source>
        <translation>Diese Schritte laufen erneut, und ihre wartenden Jobs werden abgebrochen: %1. Die anderen bleiben erhalten.</translation>
    </message>
    <message numerus="yes">
        <source>It starts from the beginning, in up to %n stretches.</source>
        <translation>
            <numerusform>Er beginnt von vorn, in bis zu %n Etappe.</numerusform>
            <numerusform>Er beginnt von vorn, in bis zu %n Etappen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The sweep&apos;s tasks that succeeded are kept too.</source>
        <translation>Die erfolgreichen Tasks des Sweeps bleiben ebenfalls erhalten.</translation>
    </message>
    <message>
        <source>It is a new sweep, with all of its tasks (%L1).</source>
        <translation>Es ist ein neuer Sweep mit allen seinen Tasks (%L1).</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunBar</name>
    <message>
        <source>Run in</source>
        <translation>Ausführen in</translation>
    </message>
    <message>
        <source>Your home folder</source>
        <translation>Ihr Home-Ordner</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>Wählen…</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Keine</translation>
    </message>
    <message>
        <source>sbatch options that override the script</source>
        <translation>sbatch-Optionen mit Vorrang vor dem Skript</translation>
    </message>
    <message>
        <source>Put in the script</source>
        <translation>Ins Skript</translation>
    </message>
    <message>
        <source>A new run of the project %1</source>
        <translation>Ein neuer Lauf des Projekts %1</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunDetails</name>
    <message>
        <source>Script</source>
        <translation>Skript</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>Übersicht</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>Run again…</source>
        <translation>Erneut ausführen…</translation>
    </message>
    <message>
        <source>Name and note</source>
        <translation>Name und Notiz</translation>
    </message>
    <message>
        <source>Show in Jobs</source>
        <translation>Unter Jobs zeigen</translation>
    </message>
    <message>
        <source>Cancel…</source>
        <translation>Abbrechen…</translation>
    </message>
    <message numerus="yes">
        <source>%n runs selected</source>
        <translation>
            <numerusform>%n Lauf ausgewählt</numerusform>
            <numerusform>%n Läufe ausgewählt</numerusform>
        </translation>
    </message>
    <message>
        <source>If its environment could not be built, Changes in the Environment pane says why. Cancel this run, and run again.</source>
        <translation>Falls seine Umgebung nicht gebaut werden konnte, steht der Grund unter Änderungen im Bereich Umgebung. Brechen Sie diesen Lauf ab, und starten Sie neu.</translation>
    </message>
    <message>
        <source>The project is not in git, so there is no commit to compare with.</source>
        <translation>Das Projekt ist nicht in git, daher gibt es keinen Commit zum Vergleichen.</translation>
    </message>
    <message>
        <source>The run had no uncommitted changes.</source>
        <translation>Der Lauf hatte keine Änderungen ohne Commit.</translation>
    </message>
    <message>
        <source>The run had these uncommitted changes.</source>
        <translation>Der Lauf hatte diese Änderungen ohne Commit.</translation>
    </message>
    <message>
        <source>To compare two runs, select both.</source>
        <translation>Um zwei Läufe zu vergleichen, wählen Sie beide aus.</translation>
    </message>
    <message>
        <source>Comparing the runs&apos; files…</source>
        <translation>Die Dateien der Läufe werden verglichen…</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>Metriken</translation>
    </message>
    <message>
        <source>Pipeline</source>
        <translation>Pipeline</translation>
    </message>
    <message>
        <source>Run again from here…</source>
        <translation>Ab hier wiederholen…</translation>
    </message>
    <message>
        <source>Log of task %1</source>
        <translation>Log von Task %1</translation>
    </message>
    <message>
        <source>This run will never start. Cancel it.</source>
        <translation>Dieser Lauf wird nie starten. Brechen Sie ihn ab.</translation>
    </message>
    <message>
        <source>Select that step, and run again from there. What succeeded is kept.</source>
        <translation>Wählen Sie jenen Schritt, und wiederholen Sie ab dort. Was erfolgreich war, bleibt erhalten.</translation>
    </message>
    <message>
        <source>It can go on in the same folder, from its checkpoint.</source>
        <translation>Er kann im selben Ordner von seinem Checkpoint aus weiterlaufen.</translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message numerus="yes">
        <source>Continue for up to %n stretches</source>
        <translation>
            <numerusform>Bis zu %n Etappe fortsetzen</numerusform>
            <numerusform>Bis zu %n Etappen fortsetzen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunTable</name>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::RunningJobDialog</name>
    <message>
        <source>%1 · %2 on %3</source>
        <translation>%1 · %2 auf %3</translation>
    </message>
    <message>
        <source>You have no running job for this.</source>
        <translation>Sie haben dafür keinen laufenden Job.</translation>
    </message>
    <message>
        <source>Start one first.</source>
        <translation>Starten Sie zuerst einen.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SaveCard</name>
    <message>
        <source>The script was not saved.</source>
        <translation>Das Skript wurde nicht gespeichert.</translation>
    </message>
    <message>
        <source>Compare and overwrite…</source>
        <translation>Vergleichen und überschreiben…</translation>
    </message>
    <message>
        <source>Load the file instead</source>
        <translation>Stattdessen Datei laden</translation>
    </message>
    <message>
        <source>Not saved: a file of this name exists</source>
        <translation>Nicht gespeichert: Eine Datei dieses Namens existiert</translation>
    </message>
    <message>
        <source>Not saved: the file has changed since you opened it</source>
        <translation>Nicht gespeichert: Die Datei wurde seit dem Öffnen geändert</translation>
    </message>
    <message>
        <source>Save it again</source>
        <translation>Erneut speichern</translation>
    </message>
    <message>
        <source>Not saved: the file has been moved or deleted</source>
        <translation>Nicht gespeichert: Die Datei wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>Overwrite the file</source>
        <translation>Datei überschreiben</translation>
    </message>
    <message>
        <source>Overwrite</source>
        <translation>Überschreiben</translation>
    </message>
    <message>
        <source>Saving makes these changes to %1.</source>
        <translation>Das Speichern nimmt diese Änderungen an %1 vor.</translation>
    </message>
    <message>
        <source>Use this tab&apos;s text</source>
        <translation>Text dieses Tabs verwenden</translation>
    </message>
    <message>
        <source>The file has changed, and so has this tab</source>
        <translation>Die Datei hat sich geändert, dieser Tab ebenfalls</translation>
    </message>
    <message>
        <source>The file has been moved or deleted</source>
        <translation>Die Datei wurde verschoben oder gelöscht</translation>
    </message>
    <message>
        <source>The file cannot be read, so it may have changed</source>
        <translation>Die Datei lässt sich nicht lesen und hat sich daher vielleicht geändert</translation>
    </message>
    <message>
        <source>Nothing is submitted until you choose.</source>
        <translation>Bis Sie wählen, wird nichts abgeschickt.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptActions</name>
    <message>
        <source>Save the script</source>
        <translation>Skript speichern</translation>
    </message>
    <message>
        <source>Open a script</source>
        <translation>Skript öffnen</translation>
    </message>
    <message>
        <source>Its request needs no change.</source>
        <translation>Die Anforderung braucht keine Änderung.</translation>
    </message>
    <message>
        <source>That cluster could not be asked, so only its site profile was used.</source>
        <translation>Dieser Cluster ließ sich nicht abfragen, daher wurde nur sein Standortprofil verwendet.</translation>
    </message>
    <message>
        <source>Lines marked ▲ still need your attention.</source>
        <translation>Mit ▲ markierte Zeilen müssen Sie noch prüfen.</translation>
    </message>
    <message>
        <source>Move to %1</source>
        <translation>Auf %1 umziehen</translation>
    </message>
    <message>
        <source>Open for %1</source>
        <translation>Für %1 öffnen</translation>
    </message>
    <message>
        <source>These changes fit the request to %1:</source>
        <translation>Diese Änderungen passen die Anforderung an %1 an:</translation>
    </message>
    <message>
        <source>The other changes are shown below.</source>
        <translation>Die übrigen Änderungen stehen unten.</translation>
    </message>
    <message>
        <source>The sbatch options beside the script are put in it.</source>
        <translation>Die sbatch-Optionen neben dem Skript werden in das Skript übernommen.</translation>
    </message>
    <message>
        <source>The sbatch options beside the script stay as they are, and still override it.</source>
        <translation>Die sbatch-Optionen neben dem Skript bleiben unverändert und haben weiter Vorrang.</translation>
    </message>
    <message>
        <source>The result opens in a new tab, unsaved. Paths stay as they are, and no files are copied.</source>
        <translation>Das Ergebnis öffnet sich ungespeichert in einem neuen Tab. Pfade bleiben unverändert, und es werden keine Dateien kopiert.</translation>
    </message>
    <message>
        <source>The working folder is still %1. %2 has a folder of that name, but its files may differ.</source>
        <translation>Der Arbeitsordner bleibt %1. %2 hat einen Ordner dieses Namens, aber dessen Dateien können abweichen.</translation>
    </message>
    <message>
        <source>The working folder is still %1, which does not exist on %2. Create it or choose another before you submit.</source>
        <translation>Der Arbeitsordner bleibt %1, den es auf %2 nicht gibt. Legen Sie ihn an oder wählen Sie einen anderen, bevor Sie abschicken.</translation>
    </message>
    <message>
        <source>The working folder is still %1. It is not known whether %2 has that folder.</source>
        <translation>Der Arbeitsordner bleibt %1. Ob es diesen Ordner auf %2 gibt, ist unbekannt.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptTab</name>
    <message>
        <source>The sbatch options cannot be read.</source>
        <translation>Die sbatch-Optionen sind nicht lesbar.</translation>
    </message>
    <message>
        <source>The arguments cannot be read.</source>
        <translation>Die Argumente sind nicht lesbar.</translation>
    </message>
    <message>
        <source>Some of these options cannot go in a script.</source>
        <translation>Einige dieser Optionen können nicht in einem Skript stehen.</translation>
    </message>
    <message>
        <source>They still apply where they are.</source>
        <translation>Sie gelten weiter dort, wo sie stehen.</translation>
    </message>
    <message>
        <source>The file had just changed, so its new text was submitted.</source>
        <translation>Die Datei hatte sich gerade geändert, daher wurde ihr neuer Text abgeschickt.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptTabs</name>
    <message>
        <source>Not saved to a file</source>
        <translation>Nicht in einer Datei gespeichert</translation>
    </message>
    <message>
        <source>Close %1 without saving?</source>
        <translation>%1 ohne Speichern schließen?</translation>
    </message>
    <message>
        <source>Your changes will be lost. A tab that stays open is kept, also when you quit.</source>
        <translation>Ihre Änderungen gehen verloren. Ein offener Tab bleibt erhalten, auch beim Beenden.</translation>
    </message>
    <message>
        <source>Discard changes</source>
        <translation>Änderungen verwerfen</translation>
    </message>
    <message>
        <source>Keep it open</source>
        <translation>Offen lassen</translation>
    </message>
    <message>
        <source>The editor&apos;s drafts cannot be kept. Save your scripts to files.</source>
        <translation>Die Entwürfe des Editors lassen sich nicht aufbewahren. Speichern Sie Ihre Skripte in Dateien.</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::ScriptText</name>
    <message>
        <source>Job script</source>
        <translation>Jobskript</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SentFilesDialog</name>
    <message>
        <source>Name</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Größe</translation>
    </message>
    <message>
        <source>The first run of %1</source>
        <translation>Der erste Lauf von %1</translation>
    </message>
    <message>
        <source>What a run of %1 gets</source>
        <translation>Was ein Lauf von %1 erhält</translation>
    </message>
    <message>
        <source>Send and run</source>
        <translation>Senden und ausführen</translation>
    </message>
    <message>
        <source>A run gets %1: the folder without its environments and caches.</source>
        <translation>Ein Lauf erhält %1: den Ordner ohne seine Umgebungen und Caches.</translation>
    </message>
    <message>
        <source>Later runs send only what has changed.</source>
        <translation>Spätere Läufe senden nur, was sich geändert hat.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>A run gets %1: the project&apos;s folder without the files that git ignores.</source>
        <translation>Ein Lauf erhält %1: den Arbeitsbaum ohne das, was git ignoriert.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::Sidebar</name>
    <message>
        <source>CLUSTERS</source>
        <translation>CLUSTER</translation>
    </message>
    <message>
        <source>+ Add cluster</source>
        <translation>+ Cluster hinzufügen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SiteChoice</name>
    <message>
        <source>Import a site profile</source>
        <translation>Standortprofil importieren</translation>
    </message>
    <message>
        <source>Import “%1”?</source>
        <translation>„%1“ importieren?</translation>
    </message>
    <message>
        <source>Approve and import</source>
        <translation>Zulassen und importieren</translation>
    </message>
    <message>
        <source>Site</source>
        <translation>Standort</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>%1 From public information of %2, not tried at the site.</source>
        <translation>%1 Nach öffentlichen Angaben (Stand %2), nicht am Standort erprobt.</translation>
    </message>
    <message>
        <source>%1 Your own profile, of %2.</source>
        <translation>%1 Ihr eigenes Profil, Stand %2.</translation>
    </message>
    <message>
        <source>Such as %1</source>
        <translation>Etwa %1</translation>
    </message>
    <message>
        <source>Site profiles (*.json)</source>
        <translation>Standortprofile (*.json)</translation>
    </message>
    <message>
        <source>Any Slurm cluster</source>
        <translation>Beliebiger Slurm-Cluster</translation>
    </message>
    <message>
        <source>%1 (missing or broken)</source>
        <translation>%1 (fehlt oder fehlerhaft)</translation>
    </message>
    <message>
        <source>The computing centre that runs this cluster, so that Outrigger knows its folders, software and rules.</source>
        <translation>Das Rechenzentrum, das diesen Cluster betreibt, damit Outrigger seine Ordner, Software und Regeln kennt.</translation>
    </message>
    <message>
        <source>This centre&apos;s commands or folders need this value, which differs from user to user.</source>
        <translation>Die Befehle oder Ordner dieses Zentrums brauchen diesen Wert, der je Benutzer verschieden ist.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SiteDraftDialog</name>
    <message>
        <source>Save a copy for a colleague…</source>
        <translation>Kopie zum Weitergeben speichern…</translation>
    </message>
    <message>
        <source>Site profile of %1</source>
        <translation>Standortprofil von %1</translation>
    </message>
    <message>
        <source>Use this profile</source>
        <translation>Dieses Profil verwenden</translation>
    </message>
    <message>
        <source>A site profile holds what Slurm cannot report. A colleague imports a copy in “Add cluster”.</source>
        <translation>Ein Standortprofil enthält, was Slurm nicht melden kann. Andere importieren eine Kopie unter „Cluster hinzufügen“.</translation>
    </message>
    <message>
        <source>Looking at the folders, modules and GPUs of %1…</source>
        <translation>Ordner, Module und GPUs von %1 werden angesehen…</translation>
    </message>
    <message>
        <source>Outrigger had no profile of this site, so it drafted one from what is there and from your own past jobs. New jobs start from it, and runs go to its scratch folder. If the site deletes old files there, add purgeDays.</source>
        <translation>Outrigger hatte kein Profil dieses Standorts und hat eines aus dem Vorgefundenen und Ihren bisherigen Jobs entworfen. Neue Jobs gehen davon aus, und Läufe kommen in dessen Scratch-Ordner. Löscht der Standort dort alte Dateien, ergänzen Sie purgeDays.</translation>
    </message>
    <message>
        <source>This profile</source>
        <translation>Dieses Profil</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Kopie speichern</translation>
    </message>
    <message>
        <source>Site profiles (*.json)</source>
        <translation>Standortprofile (*.json)</translation>
    </message>
    <message>
        <source>Saved as %1</source>
        <translation>Gespeichert als %1</translation>
    </message>
    <message>
        <source>Your colleague chooses “Import…” in “Add cluster”.</source>
        <translation>Zum Einlesen wählt man „Importieren…“ unter „Cluster hinzufügen“.</translation>
    </message>
    <message>
        <source>Another profile has the id “%1”.</source>
        <translation>Ein anderes Profil hat die ID „%1“.</translation>
    </message>
    <message>
        <source>Choose another id.</source>
        <translation>Wählen Sie eine andere ID.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SourceLinks</name>
    <message>
        <source>%1 has changed since this run.</source>
        <translation>%1 hat sich seit diesem Lauf geändert.</translation>
    </message>
    <message>
        <source>It is not known whether %1 has changed since this run.</source>
        <translation>Es ist unbekannt, ob sich %1 seit diesem Lauf geändert hat.</translation>
    </message>
    <message>
        <source>Line %1 may no longer be the one that the log means.</source>
        <translation>Zeile %1 ist vielleicht nicht mehr die, die das Log meint.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SpaceView</name>
    <message>
        <source>Measure</source>
        <translation>Messen</translation>
    </message>
    <message>
        <source>By size</source>
        <translation>Nach Größe</translation>
    </message>
    <message>
        <source>By number of files</source>
        <translation>Nach Dateianzahl</translation>
    </message>
    <message>
        <source>Largest entries</source>
        <translation>Größte Einträge</translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation>Messe %1…</translation>
    </message>
    <message>
        <source>Every file is looked at, which can take minutes.</source>
        <translation>Jede Datei wird betrachtet, was Minuten dauern kann.</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Measure again</source>
        <translation>Erneut messen</translation>
    </message>
    <message>
        <source>1 file</source>
        <translation>1 Datei</translation>
    </message>
    <message>
        <source>%L1 files</source>
        <translation>%L1 Dateien</translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 in %2</translation>
    </message>
    <message>
        <source>At least %1. %2</source>
        <translation>Mindestens %1. %2</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::StandingView</name>
    <message>
        <source>Asking for your fair-share…</source>
        <translation>Frage Ihren Fair-Share ab…</translation>
    </message>
    <message>
        <source>Fair-share is unknown. %1</source>
        <translation>Der Fair-Share ist unbekannt. %1</translation>
    </message>
    <message>
        <source>Slurm lists no fair-share for you.</source>
        <translation>Slurm führt für Sie keinen Fair-Share auf.</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>Unbekannt</translation>
    </message>
    <message>
        <source>Running %1…</source>
        <translation>Führe %1 aus…</translation>
    </message>
    <message>
        <source>The remaining allocation is unknown. %1</source>
        <translation>Das Restkontingent ist unbekannt. %1</translation>
    </message>
    <message>
        <source>The allocation, as %1 reports it:</source>
        <translation>Das Kontingent laut %1:</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Frage %1…</translation>
    </message>
    <message>
        <source>Slurm sets no limit on your hours here. The site may count them in another way.</source>
        <translation>Slurm begrenzt Ihre Stunden hier nicht. Das Rechenzentrum zählt sie vielleicht anders.</translation>
    </message>
    <message>
        <source>The allocation, by Slurm&apos;s limits:</source>
        <translation>Das Kontingent nach Slurms Limits:</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Allocation and priority</source>
        <translation>Kontingent und Priorität</translation>
    </message>
    <message>
        <source>Your fair-share in each account, from 0 to 1. The higher it is, the sooner your jobs start. It falls when you have used the cluster a lot recently.</source>
        <translation>Ihr Fair-Share in jedem Konto, von 0 bis 1. Je höher er ist, desto früher starten Ihre Jobs. Er sinkt, wenn Sie den Cluster zuletzt viel genutzt haben.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::StartDialog</name>
    <message>
        <source>Continue</source>
        <translation>Weiter</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::StretchDialog</name>
    <message>
        <source>With one stretch, it is an ordinary run.</source>
        <translation>Mit einer Etappe ist es ein gewöhnlicher Lauf.</translation>
    </message>
    <message>
        <source>Each stretch lasts up to %1, which makes %2 in all.</source>
        <translation>Jede Etappe dauert bis zu %1, insgesamt also %2.</translation>
    </message>
    <message>
        <source>The script has no time limit, so only a preemption starts a new stretch.</source>
        <translation>Das Skript hat kein Zeitlimit, daher beginnt nur nach einer Verdrängung eine neue Etappe.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SubmitCard</name>
    <message>
        <source>Submit anyway</source>
        <translation>Trotzdem abschicken</translation>
    </message>
    <message>
        <source>Submitted to %1 as job %2</source>
        <translation>Als Job %2 an %1 abgeschickt</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Frage %1…</translation>
    </message>
    <message>
        <source>This runs sbatch --test-only, which submits nothing.</source>
        <translation>Dies führt sbatch --test-only aus, das nichts abschickt.</translation>
    </message>
    <message>
        <source>It would start about %1, in %2</source>
        <translation>Er würde ca. %1 starten, in %2</translation>
    </message>
    <message>
        <source>Maintenance from %1 until %2 holds it back.</source>
        <translation>Eine Wartung von %1 bis %2 hält ihn auf.</translation>
    </message>
    <message>
        <source>Slurm expects it in the partition %1; other jobs can change its start.</source>
        <translation>Slurm erwartet ihn in der Partition %1; andere Jobs können den Start verschieben.</translation>
    </message>
    <message>
        <source>With a time limit of %1 it could run before that.</source>
        <translation>Mit einem Zeitlimit von %1 könnte er vorher laufen.</translation>
    </message>
    <message>
        <source>Limit it to %1</source>
        <translation>Auf %1 begrenzen</translation>
    </message>
    <message>
        <source>Review fix and resubmit</source>
        <translation>Korrektur prüfen und abschicken</translation>
    </message>
    <message>
        <source>Sending the project to %1…</source>
        <translation>Das Projekt wird an %1 gesendet…</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>It waits for job %1, which builds the environment.</source>
        <translation>Er wartet auf Job %1, der die Umgebung baut.</translation>
    </message>
    <message>
        <source>From a project on this computer, it could continue in stretches.</source>
        <translation>Aus einem Projekt auf diesem Computer könnte er in Etappen weiterlaufen.</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>Schicke ab…</translation>
    </message>
    <message>
        <source>Continue in stretches…</source>
        <translation>In Etappen fortsetzen…</translation>
    </message>
    <message>
        <source>Run on %1</source>
        <translation>Auf %1 ausführen</translation>
    </message>
    <message>
        <source>Submitted to %1 as jobs %2 to %3</source>
        <translation>An %1 als Jobs %2 bis %3 abgeschickt</translation>
    </message>
    <message>
        <source>Open in the editor</source>
        <translation>Im Editor öffnen</translation>
    </message>
    <message>
        <source>The run&apos;s Overview lists all files that were not sent.</source>
        <translation>Die Übersicht des Laufs nennt alle Dateien, die nicht gesendet wurden.</translation>
    </message>
    <message>
        <source>Compare start times</source>
        <translation>Startzeiten vergleichen</translation>
    </message>
    <message>
        <source>It would start now</source>
        <translation>Er würde sofort starten</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::SweepDialog</name>
    <message>
        <source>Task</source>
        <translation>Task</translation>
    </message>
    <message>
        <source>Variables</source>
        <translation>Variablen</translation>
    </message>
    <message>
        <source>Arguments</source>
        <translation>Argumente</translation>
    </message>
    <message>
        <source>A sweep of %1</source>
        <translation>Ein Sweep von %1</translation>
    </message>
    <message>
        <source>Run on %1</source>
        <translation>Auf %1 ausführen</translation>
    </message>
    <message>
        <source>1 task, with a folder of its own.</source>
        <translation>1 Task mit eigenem Ordner.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln tasks, each with a folder of its own.</source>
        <translation>
            <numerusform>%Ln Task mit eigenem Ordner.</numerusform>
            <numerusform>%Ln Tasks, jeder mit eigenem Ordner.</numerusform>
        </translation>
    </message>
    <message>
        <source>Neither the script nor the arguments use %1. Put {%2} in the arguments, unless the program reads that variable.</source>
        <translation>Weder das Skript noch die Argumente verwenden %1. Setzen Sie {%2} in die Argumente, falls das Programm die Variable nicht selbst liest.</translation>
    </message>
    <message>
        <source>Add tasks to the sweep</source>
        <translation>Dem Sweep Tasks hinzufügen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TaskActions</name>
    <message>
        <source>Fix and run again…</source>
        <translation>Beheben und wiederholen…</translation>
    </message>
    <message>
        <source>Starts TensorBoard on this run&apos;s folder, in a job of up to two hours without a GPU.</source>
        <translation>Startet TensorBoard für den Ordner dieses Laufs, in einem Job von bis zu zwei Stunden ohne GPU.</translation>
    </message>
    <message>
        <source>Cancel %L1 selected…</source>
        <translation>%L1 ausgewählte abbrechen…</translation>
    </message>
    <message>
        <source>Submitting…</source>
        <translation>Schicke ab…</translation>
    </message>
    <message>
        <source>Add tasks…</source>
        <translation>Tasks hinzufügen…</translation>
    </message>
    <message>
        <source>Rerun failed (%L1)</source>
        <translation>%L1 fehlgeschlagene wiederholen</translation>
    </message>
    <message>
        <source>Rerun selected (%L1)</source>
        <translation>%L1 ausgewählte wiederholen</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TaskGrid</name>
    <message>
        <source>Task %1: %2</source>
        <translation>Task %1: %2</translation>
    </message>
    <message>
        <source>Resubmit the failed ones</source>
        <translation>Fehlgeschlagene neu abschicken</translation>
    </message>
    <message>
        <source>Tasks</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>%1. The first %2 are shown.</source>
        <translation>%1. Die ersten %2 werden angezeigt.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TemplateDialog</name>
    <message>
        <source>Delete…</source>
        <translation>Löschen…</translation>
    </message>
    <message>
        <source>Templates</source>
        <translation>Vorlagen</translation>
    </message>
    <message>
        <source>Templates for %1</source>
        <translation>Vorlagen für %1</translation>
    </message>
    <message>
        <source>Use this template</source>
        <translation>Vorlage verwenden</translation>
    </message>
    <message>
        <source>No template suits this cluster.</source>
        <translation>Keine Vorlage passt zu diesem Cluster.</translation>
    </message>
    <message>
        <source>Your own, as you saved it.</source>
        <translation>Ihre eigene, wie gespeichert.</translation>
    </message>
    <message>
        <source>Delete the template “%1”?</source>
        <translation>Vorlage „%1“ löschen?</translation>
    </message>
    <message>
        <source>This cannot be undone.</source>
        <translation>Das lässt sich nicht rückgängig machen.</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>Cannot delete %1: %2.</source>
        <translation>%1 kann nicht gelöscht werden: %2.</translation>
    </message>
    <message>
        <source>Replace the one of this name</source>
        <translation>Gleichnamige ersetzen</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Speichern</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TerminalPane</name>
    <message>
        <source>Open again</source>
        <translation>Erneut öffnen</translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation>Der Job ist beendet.</translation>
    </message>
    <message>
        <source>The shell has ended.</source>
        <translation>Die Shell ist beendet.</translation>
    </message>
    <message>
        <source>Shell in a job</source>
        <translation>Shell in einem Job</translation>
    </message>
    <message>
        <source>Interactive GPU job…</source>
        <translation>Interaktiver GPU-Job…</translation>
    </message>
    <message>
        <source>Login shell</source>
        <translation>Login-Shell</translation>
    </message>
    <message>
        <source>No terminal is open</source>
        <translation>Kein Terminal geöffnet</translation>
    </message>
    <message>
        <source>Terminals share the cluster&apos;s login, so you need no second password or code.</source>
        <translation>Terminals nutzen die Anmeldung am Cluster mit, Sie brauchen also nicht erneut Passwort oder Code.</translation>
    </message>
    <message>
        <source>%1 (%2) on %3</source>
        <translation>%1 (%2) auf %3</translation>
    </message>
    <message>
        <source>None of your jobs is running on %1</source>
        <translation>Keiner Ihrer Jobs läuft auf %1</translation>
    </message>
    <message>
        <source>Job on %1</source>
        <translation>Job auf %1</translation>
    </message>
    <message>
        <source>End the interactive job?</source>
        <translation>Interaktiven Job beenden?</translation>
    </message>
    <message>
        <source>Closing its terminal ends the job, and all that runs in it.</source>
        <translation>Das Schließen seines Terminals beendet den Job und alles, was darin läuft.</translation>
    </message>
    <message>
        <source>End the job</source>
        <translation>Job beenden</translation>
    </message>
    <message>
        <source>Keep it</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Quit and end your interactive jobs?</source>
        <translation>Outrigger und Ihre interaktiven Jobs beenden?</translation>
    </message>
    <message>
        <source>A job that was started in a terminal ends with it.</source>
        <translation>Ein in einem Terminal gestarteter Job endet mit diesem.</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Start a new job…</source>
        <translation>Neuen Job starten…</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 auf %2</translation>
    </message>
    <message>
        <source>VS Code in a new job…</source>
        <translation>VS Code in neuem Job…</translation>
    </message>
    <message>
        <source>Quit and disconnect your editor or command?</source>
        <translation>Beenden und Ihren Editor oder Befehl trennen?</translation>
    </message>
    <message>
        <source>Another program is using this window&apos;s login. It will be cut off, and its job goes on.</source>
        <translation>Ein anderes Programm nutzt die Anmeldung dieses Fensters. Es wird getrennt, und sein Job läuft weiter.</translation>
    </message>
    <message>
        <source>Do not quit</source>
        <translation>Nicht beenden</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TerminalView</name>
    <message>
        <source>Terminal</source>
        <translation>Terminal</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Kopieren</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>E&amp;infügen</translation>
    </message>
    <message>
        <source>Copy &amp;all</source>
        <translation>&amp;Alles kopieren</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TransferCard</name>
    <message numerus="yes">
        <source>%n items</source>
        <translation>
            <numerusform>%n Element</numerusform>
            <numerusform>%n Elemente</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2: %3</source>
        <translation>%1 nach %2: %3</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 nach %2</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Skip</source>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Starting…</source>
        <translation>Starte…</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pausiert</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>The connection is down. It goes on when that is back.</source>
        <translation>Die Verbindung ist unterbrochen. Es geht weiter, sobald sie wieder steht.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>%L1 of %L2 files</source>
        <translation>%L1 von %L2 Dateien</translation>
    </message>
    <message>
        <source>%1/s</source>
        <translation>%1/s</translation>
    </message>
    <message>
        <source>%1 left</source>
        <translation>Noch %1</translation>
    </message>
    <message>
        <source>Copied 1 file.</source>
        <translation>1 Datei kopiert.</translation>
    </message>
    <message numerus="yes">
        <source>Copied %n files.</source>
        <translation>
            <numerusform>%n Datei kopiert.</numerusform>
            <numerusform>%n Dateien kopiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Already there: %L1.</source>
        <translation>Schon vorhanden: %L1.</translation>
    </message>
    <message>
        <source>Left out: %L1.</source>
        <translation>Ausgelassen: %L1.</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>Ausblenden</translation>
    </message>
    <message>
        <source>Cancelled, but a partial file named .outrigger-….part remains.</source>
        <translation>Abgebrochen, aber eine Teildatei namens .outrigger-….part bleibt zurück.</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Counting and comparing the files…</source>
        <translation>Zähle und vergleiche Dateien…</translation>
    </message>
    <message>
        <source>1 file exists already, and differs.</source>
        <translation>1 Datei existiert schon und weicht ab.</translation>
    </message>
    <message numerus="yes">
        <source>%n files exist already, and differ.</source>
        <translation>
            <numerusform>%n Datei existiert schon und weicht ab.</numerusform>
            <numerusform>%n Dateien existieren schon und weichen ab.</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace would overwrite 1 newer file with an older one.</source>
        <translation>„Ersetzen“ würde 1 neuere Datei mit einer älteren überschreiben.</translation>
    </message>
    <message numerus="yes">
        <source>Replace would overwrite %n newer files with older ones.</source>
        <translation>
            <numerusform>„Ersetzen“ würde %n neuere Datei mit einer älteren überschreiben.</numerusform>
            <numerusform>„Ersetzen“ würde %n neuere Dateien mit älteren überschreiben.</numerusform>
        </translation>
    </message>
    <message>
        <source>Skipped, and different: %L1.</source>
        <translation>Übersprungen und abweichend: %L1.</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TrendsView</name>
    <message>
        <source>GPU-hours by week</source>
        <translation>GPU-Stunden pro Woche</translation>
    </message>
    <message>
        <source>Outcomes by week</source>
        <translation>Ergebnisse pro Woche</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::TunnelCard</name>
    <message>
        <source>Use another port</source>
        <translation>Anderen Port verwenden</translation>
    </message>
    <message>
        <source>Log in</source>
        <translation>Anmelden</translation>
    </message>
    <message>
        <source>Job %1</source>
        <translation>Job %1</translation>
    </message>
    <message>
        <source>Asking Slurm…</source>
        <translation>Frage Slurm…</translation>
    </message>
    <message>
        <source>Start unknown</source>
        <translation>Start unbekannt</translation>
    </message>
    <message>
        <source>Starts about %1</source>
        <translation>Start ca. %1</translation>
    </message>
    <message>
        <source>Starts soon</source>
        <translation>Startet bald</translation>
    </message>
    <message>
        <source>Requeued</source>
        <translation>Neu eingereiht</translation>
    </message>
    <message>
        <source>Checking that the job still runs…</source>
        <translation>Prüfe, ob der Job noch läuft…</translation>
    </message>
    <message>
        <source>Logging in…</source>
        <translation>Melde an…</translation>
    </message>
    <message>
        <source>The connection dropped. Trying again in %1.</source>
        <translation>Die Verbindung ist abgerissen. Neuer Versuch in %1.</translation>
    </message>
    <message>
        <source>Not logged in. The same address will work again once you are.</source>
        <translation>Nicht angemeldet. Nach der Anmeldung funktioniert dieselbe Adresse wieder.</translation>
    </message>
    <message>
        <source>The job has ended.</source>
        <translation>Der Job ist beendet.</translation>
    </message>
    <message>
        <source>%1 received, %2 sent</source>
        <translation>%1 empfangen, %2 gesendet</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::UsagePlots</name>
    <message>
        <source>GPUs to plot</source>
        <translation>Anzuzeigende GPUs</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>unknown</source>
        <translation>unbekannt</translation>
    </message>
    <message>
        <source>%1 · %2</source>
        <translation>%1 · %2</translation>
    </message>
    <message>
        <source>No GPU is ticked</source>
        <translation>Keine GPU ausgewählt</translation>
    </message>
    <message>
        <source>Unknown: the driver does not measure it for MIG slices</source>
        <translation>Unbekannt: Der Treiber misst das für MIG-Slices nicht</translation>
    </message>
    <message>
        <source>Unknown: the GPU tool does not report it</source>
        <translation>Unbekannt: Das GPU-Werkzeug meldet das nicht</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::UsageView</name>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>CPUs</source>
        <translation>CPUs</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Speicher</translation>
    </message>
    <message>
        <source>GPUs</source>
        <translation>GPUs</translation>
    </message>
    <message>
        <source>Review and resubmit</source>
        <translation>Prüfen und neu abschicken</translation>
    </message>
    <message>
        <source>Run %1 with a smaller request</source>
        <translation>%1 mit kleinerer Anforderung ausführen</translation>
    </message>
    <message>
        <source>%1 would have been enough</source>
        <translation>Gereicht hätte: %1</translation>
    </message>
    <message>
        <source>A smaller request usually starts sooner.</source>
        <translation>Eine kleinere Anforderung startet meist früher.</translation>
    </message>
    <message>
        <source>CPU and memory use come from accounting, once the job has ended.</source>
        <translation>CPU- und Speichernutzung kommen aus dem Accounting, sobald der Job beendet ist.</translation>
    </message>
    <message>
        <source>This cluster keeps no accounting, so CPU and memory use are unknown.</source>
        <translation>Dieser Cluster führt kein Accounting, daher sind CPU- und Speichernutzung unbekannt.</translation>
    </message>
    <message>
        <source>Accounting has no record of this job yet.</source>
        <translation>Das Accounting hat noch keinen Eintrag zu diesem Job.</translation>
    </message>
    <message>
        <source>These figures are for %1 alone, not for the whole array.</source>
        <translation>Diese Zahlen gelten nur für %1, nicht für das ganze Array.</translation>
    </message>
    <message>
        <source>Reading Slurm&apos;s job history…</source>
        <translation>Slurms Jobverlauf wird gelesen…</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::WeekChart</name>
    <message>
        <source>%1, week of %2: %3</source>
        <translation>%1, Woche vom %2: %3</translation>
    </message>
</context>
<context>
    <name>outrigger::gui::WhereDialog</name>
    <message>
        <source>Cluster</source>
        <translation>Cluster</translation>
    </message>
    <message>
        <source>Partition</source>
        <translation>Partition</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>Kosten</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Details</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>Nicht verbunden</translation>
    </message>
    <message>
        <source>These are Slurm&apos;s estimates, and they move as other jobs come and go. Nothing was submitted.</source>
        <translation>Das sind Schätzungen von Slurm, die sich mit den anderen Jobs ändern. Es wurde nichts abgeschickt.</translation>
    </message>
    <message>
        <source>Asking %1…</source>
        <translation>Frage %1…</translation>
    </message>
    <message>
        <source>Limit it to %1</source>
        <translation>Auf %1 begrenzen</translation>
    </message>
    <message>
        <source>The script stays as it was.</source>
        <translation>Das Skript bleibt unverändert.</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>Neu laden</translation>
    </message>
    <message>
        <source>Your file does not change. Changes for this job only:</source>
        <translation>Ihre Datei ändert sich nicht. Änderungen nur für diesen Job:</translation>
    </message>
</context>
<context>
    <name>outrigger::health::CheckRunner</name>
    <message>
        <source>The check was cancelled.</source>
        <translation>Die Prüfung wurde abgebrochen.</translation>
    </message>
    <message>
        <source>It goes on when the cluster is connected.</source>
        <translation>Die Prüfung geht weiter, sobald der Cluster verbunden ist.</translation>
    </message>
    <message>
        <source>You have as many jobs in the queue as your limits allow.</source>
        <translation>Sie haben so viele Jobs in der Warteschlange, wie Ihre Limits erlauben.</translation>
    </message>
    <message>
        <source>Slurm takes no jobs at the moment.</source>
        <translation>Slurm nimmt derzeit keine Jobs an.</translation>
    </message>
    <message>
        <source>The checks stopped, as Slurm refused %1 jobs in a row.</source>
        <translation>Die Prüfungen wurden gestoppt, da Slurm %1 Jobs in Folge abgelehnt hat.</translation>
    </message>
    <message>
        <source>The node was not free before the job&apos;s deadline.</source>
        <translation>Der Knoten wurde vor Ablauf der Frist des Jobs nicht frei.</translation>
    </message>
    <message>
        <source>Job %1 ended as %2 before it gave a verdict.</source>
        <translation>Job %1 endete als %2, bevor er ein Urteil lieferte.</translation>
    </message>
    <message>
        <source>Job %1 left the queue without a result. It may have missed its deadline, or the node cannot write %2.</source>
        <translation>Job %1 hat die Warteschlange ohne Ergebnis verlassen. Vielleicht hat er seine Frist verpasst, oder der Knoten kann %2 nicht schreiben.</translation>
    </message>
    <message>
        <source>The connection dropped while the job was submitted, and no job turned up.</source>
        <translation>Die Verbindung riss beim Abschicken des Jobs ab, und es ist kein Job aufgetaucht.</translation>
    </message>
</context>
<context>
    <name>outrigger::health::GuardFiles</name>
    <message>
        <source>The guard&apos;s program could not be built, so jobs get only the checks that need no compiler.</source>
        <translation>Das Programm der Vorprüfung ließ sich nicht bauen. Jobs erhalten daher nur die Prüfungen, die keinen Compiler brauchen.</translation>
    </message>
    <message>
        <source>Add a command that loads ROCm or CUDA to the cluster&apos;s set-up, and try again.</source>
        <translation>Fügen Sie der Einrichtung des Clusters einen Befehl hinzu, der ROCm oder CUDA lädt, und versuchen Sie es erneut.</translation>
    </message>
    <message>
        <source>The guard could not be written to %1.</source>
        <translation>Die Vorprüfung konnte nicht nach %1 geschrieben werden.</translation>
    </message>
    <message>
        <source>Free some quota there, or edit the cluster and change “Outrigger&apos;s folder”.</source>
        <translation>Geben Sie dort Quota frei, oder bearbeiten Sie den Cluster und ändern Sie „Outrigger-Ordner“.</translation>
    </message>
</context>
<context>
    <name>outrigger::notebooks::Notebook</name>
    <message>
        <source>This Jupyter has no password, so any user of the cluster can run code as you.</source>
        <translation>Dieses Jupyter hat kein Passwort, jeder Benutzer des Clusters kann also in Ihrem Namen Code ausführen.</translation>
    </message>
    <message>
        <source>Stop it, and start one from here.</source>
        <translation>Stoppen Sie es und starten Sie eines von hier aus.</translation>
    </message>
    <message>
        <source>Its log shows no token, so Jupyter will ask for your own token or password.</source>
        <translation>Sein Log zeigt kein Token, Jupyter wird also nach Ihrem eigenen Token oder Passwort fragen.</translation>
    </message>
    <message>
        <source>The chosen environment has no Jupyter, so its packages may be missing in the notebook.</source>
        <translation>Die gewählte Umgebung hat kein Jupyter, ihre Pakete fehlen im Notebook also vielleicht.</translation>
    </message>
    <message>
        <source>Install jupyterlab in that environment. This is %1.</source>
        <translation>Installieren Sie jupyterlab in dieser Umgebung. Verwendet wird %1.</translation>
    </message>
    <message>
        <source>Jupyter did not accept its token.</source>
        <translation>Jupyter hat sein Token nicht akzeptiert.</translation>
    </message>
    <message>
        <source>Stop this notebook, and start a new one.</source>
        <translation>Stoppen Sie dieses Notebook und starten Sie ein neues.</translation>
    </message>
    <message>
        <source>What listens on port %1 of %2 does not answer as Jupyter does.</source>
        <translation>Was auf Port %1 von %2 lauscht, antwortet nicht wie Jupyter.</translation>
    </message>
    <message>
        <source>Look at the job&apos;s log.</source>
        <translation>Sehen Sie im Log des Jobs nach.</translation>
    </message>
    <message>
        <source>HTTP status %1</source>
        <translation>HTTP-Status %1</translation>
    </message>
    <message>
        <source>job %1 on %2</source>
        <translation>Job %1 auf %2</translation>
    </message>
    <message>
        <source>Nothing has run in %1 for %2, and it still uses your allocation.</source>
        <translation>In %1 lief seit %2 nichts, und er verbraucht weiter Ihr Kontingent.</translation>
    </message>
    <message>
        <source>Save your work: %1 ends in %2.</source>
        <translation>Speichern Sie Ihre Arbeit: %1 endet in %2.</translation>
    </message>
    <message>
        <source>This notebook is not encrypted: its token and cells cross the cluster&apos;s network in clear text.</source>
        <translation>Dieses Notebook ist nicht verschlüsselt: Sein Token und seine Zellen gehen im Klartext durch das Netz des Clusters.</translation>
    </message>
    <message>
        <source>Save your work and stop it. A notebook that you start from here is encrypted.</source>
        <translation>Speichern Sie Ihre Arbeit und stoppen Sie es. Ein Notebook, das Sie von hier starten, ist verschlüsselt.</translation>
    </message>
    <message>
        <source>The job has already ended, and its id is now another job&apos;s.</source>
        <translation>Der Job ist bereits beendet, und seine ID gehört jetzt einem anderen Job.</translation>
    </message>
</context>
<context>
    <name>outrigger::terminal::Console</name>
    <message>
        <source>%1 is not connected.</source>
        <translation>%1 ist nicht verbunden.</translation>
    </message>
    <message>
        <source>Log in to it first.</source>
        <translation>Melden Sie sich zuerst dort an.</translation>
    </message>
</context>
<context>
    <name>outrigger::tunnels::ForwardList</name>
    <message>
        <source>That port is already forwarded, to port %1 on this computer.</source>
        <translation>Dieser Port wird schon weitergeleitet, an Port %1 auf diesem Computer.</translation>
    </message>
    <message>
        <source>Use that one, or close it first.</source>
        <translation>Verwenden Sie diesen oder schließen Sie ihn zuerst.</translation>
    </message>
</context>
</TS>
