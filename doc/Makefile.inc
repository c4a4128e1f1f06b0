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
	doc/tiller.md \
	samples/club-rules.xml \
	samples/millbrook-breaches.hexlog \
	samples/millbrook.hexlog
