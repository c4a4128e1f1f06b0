#include "base/xml/html_entity.h"

#include "base/text/utf8.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_NAME = 11, FIRST_SURROGATE = 0xD800, LAST_SURROGATE = 0xDFFF, LAST_CODE_POINT = 0x10FFFF };

/* Those of HTML 4, and apos. libxml2 has withdrawn its lookup. */
static const char named[] =
    " quot;\" amp;& apos;' lt;< gt;> nbsp;\u00A0 iexcl;¡ cent;¢ pound;£ curren;¤ yen;¥ brvbar;¦ sect;§ uml;¨ "
    "copy;© ordf;ª laquo;« not;¬ shy;\u00AD reg;® macr;¯ deg;° plusmn;± sup2;² sup3;³ acute;´ micro;µ para;¶ "
    "middot;· cedil;¸ sup1;¹ ordm;º raquo;» frac14;¼ frac12;½ frac34;¾ iquest;¿ Agrave;À Aacute;Á Acirc;Â "
    "Atilde;Ã Auml;Ä Aring;Å AElig;Æ Ccedil;Ç Egrave;È Eacute;É Ecirc;Ê Euml;Ë Igrave;Ì Iacute;Í Icirc;Î "
    "Iuml;Ï ETH;Ð Ntilde;Ñ Ograve;Ò Oacute;Ó Ocirc;Ô Otilde;Õ Ouml;Ö times;× Oslash;Ø Ugrave;Ù Uacute;Ú "
    "Ucirc;Û Uuml;Ü Yacute;Ý THORN;Þ szlig;ß agrave;à aacute;á acirc;â atilde;ã auml;ä aring;å aelig;æ "
    "ccedil;ç egrave;è eacute;é ecirc;ê euml;ë igrave;ì iacute;í icirc;î iuml;ï eth;ð ntilde;ñ ograve;ò "
    "oacute;ó ocirc;ô otilde;õ ouml;ö divide;÷ oslash;ø ugrave;ù uacute;ú ucirc;û uuml;ü yacute;ý thorn;þ "
    "yuml;ÿ OElig;Œ oelig;œ Scaron;Š scaron;š Yuml;Ÿ fnof;ƒ circ;ˆ tilde;˜ Alpha;Α Beta;Β Gamma;Γ Delta;Δ "
    "Epsilon;Ε Zeta;Ζ Eta;Η Theta;Θ Iota;Ι Kappa;Κ Lambda;Λ Mu;Μ Nu;Ν Xi;Ξ Omicron;Ο Pi;Π Rho;Ρ Sigma;Σ "
    "Tau;Τ Upsilon;Υ Phi;Φ Chi;Χ Psi;Ψ Omega;Ω alpha;α beta;β gamma;γ delta;δ epsilon;ε zeta;ζ eta;η theta;θ "
    "iota;ι kappa;κ lambda;λ mu;μ nu;ν xi;ξ omicron;ο pi;π rho;ρ sigmaf;ς sigma;σ tau;τ upsilon;υ phi;φ "
    "chi;χ psi;ψ omega;ω thetasym;ϑ upsih;ϒ piv;ϖ ensp;\u2002 emsp;\u2003 thinsp;\u2009 zwnj;\u200C "
    "zwj;\u200D lrm;\u200E rlm;\u200F ndash;– mdash;— lsquo;‘ rsquo;’ sbquo;‚ ldquo;“ rdquo;” bdquo;„ "
    "dagger;† Dagger;‡ bull;• hellip;… permil;‰ prime;′ Prime;″ lsaquo;‹ rsaquo;› oline;‾ frasl;⁄ euro;€ "
    "image;ℑ weierp;℘ real;ℜ trade;™ alefsym;ℵ larr;← uarr;↑ rarr;→ darr;↓ harr;↔ crarr;↵ lArr;⇐ uArr;⇑ "
    "rArr;⇒ dArr;⇓ hArr;⇔ forall;∀ part;∂ exist;∃ empty;∅ nabla;∇ isin;∈ notin;∉ ni;∋ prod;∏ sum;∑ minus;− "
    "lowast;∗ radic;√ prop;∝ infin;∞ ang;∠ and;∧ or;∨ cap;∩ cup;∪ int;∫ there4;∴ sim;∼ cong;≅ asymp;≈ ne;≠ "
    "equiv;≡ le;≤ ge;≥ sub;⊂ sup;⊃ nsub;⊄ sube;⊆ supe;⊇ oplus;⊕ otimes;⊗ perp;⊥ sdot;⋅ lceil;⌈ rceil;⌉ "
    "lfloor;⌊ rfloor;⌋ lang;\u2329 rang;\u232A loz;◊ spades;♠ clubs;♣ hearts;♥ diams;♦ ";

static uint32_t character_of(const char *name)
{
    if (*name != '#') {
        char key[sizeof " ;" + LONGEST_NAME];
        const char *entry = snprintf(key, sizeof key, " %s;", name) > 0 ? strstr(named, key) : NULL;
        const char *character = entry ? entry + strlen(key) : "";
        return utf8_next(&character);
    }
    bool is_hexadecimal = name[1] == 'x' || name[1] == 'X';
    const char *digits = name + 1 + is_hexadecimal;
    if (digits[strspn(digits, is_hexadecimal ? "0123456789abcdefABCDEF" : "0123456789")])
        return 0;
    unsigned long value = strtoul(digits, NULL, is_hexadecimal ? 16 : 10);
    return value > LAST_CODE_POINT || (value >= FIRST_SURROGATE && value <= LAST_SURROGATE) ? 0 : (uint32_t)value;
}

uint32_t html_entity_scan(const char **cursor)
{
    if (**cursor != '&')
        return 0;
    const char *start = *cursor + 1;
    char name[LONGEST_NAME + 1] = {0};
    size_t length = 0;
    for (; length < LONGEST_NAME && start[length] && start[length] != ';'; length++)
        name[length] = start[length];
    uint32_t character = start[length] == ';' ? character_of(name) : 0;
    if (character)
        *cursor = start + length + 1;
    return character;
}
