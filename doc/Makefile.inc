dist_man_MANS = doc/hexlint.1 doc/hexlog.5 doc/hexlint-rules.5

# Installed with their folders, so that the links between them hold.
nobase_dist_doc_DATA = \
	ChangeLog \
	README.md \
	doc/architecture.md \
	doc/battleground.md \
	doc/checking.md \
	doc/json.md \
	doc/limits.md \
	doc/saves.md \
	doc/tiller.md \
	samples/club-rules.xml \
	samples/millbrook-breaches.hexlog \
	samples/millbrook.hexlog \
	samples/tiller/Data/Orchard.pdt \
	samples/tiller/Maps/Orchard.map \
	samples/tiller/OOBs/Orchard.oob \
	samples/tiller/Saves/mail-1.bte \
	samples/tiller/Saves/mail-2.bte \
	samples/tiller/Saves/mail-3.bte \
	samples/tiller/Scenarios/Orchard.scn \
	samples/tiller/my-turn.bte
