# shellcheck shell=bash
# step.sh SERVER SRUN...: runs the script SERVER as a step of the job, on this shell's input and output.
# The two keys come in variables, which unlike arguments no other user can see.
server=$1
shift
{ complaint=$("$@" bash -p -c "$server" 2>&1 >&3); } 3>&1
# After the server has started, any text here would pass for damaged SSH packets.
[[ $complaint == *outrigger-server-started* ]] || printf '%s\n' "$complaint"
