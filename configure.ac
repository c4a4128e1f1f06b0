AC_PREREQ([2.69])
AC_INIT([hexlint], [1.8.0])
AC_CONFIG_SRCDIR([src/cli/main.c])
AC_CONFIG_AUX_DIR([build-aux])
m4_esyscmd([sh build-aux/list-files])dnl
AM_INIT_AUTOMAKE([1.15 foreign subdir-objects tar-ustar -Wall])
AM_SILENT_RULES([yes])

AC_PROG_CC
AM_PROG_AR
AC_PROG_RANLIB
AC_CHECK_PROG([has_gettext], [msgfmt], [yes])
AS_IF([test "$has_gettext" != yes], [AC_MSG_ERROR([gettext is needed, to compile the translations])])

m4_ifndef([PKG_CHECK_MODULES], [m4_fatal([pkg-config is needed; ./quickstart installs it])])
PKG_CHECK_MODULES([LIBRARIES], [libxml-2.0 >= 2.9 libpcre2-8 zlib libzip >= 1.2 libutf8proc])
AC_SEARCH_LIBS([pthread_create], [pthread])
AC_SEARCH_LIBS([cos], [m])
AC_SEARCH_LIBS([iconv_open], [iconv], [], [AC_MSG_ERROR([iconv is needed])])
PKG_CHECK_MODULES([CMOCKA], [cmocka], [have_cmocka=yes], [have_cmocka=no])
AM_CONDITIONAL([HAVE_CMOCKA], [test "$have_cmocka" = yes])
AM_CONDITIONAL([CAN_RUN_PROGRAM], [test "$cross_compiling" != yes])

dnl Our warnings are not for other people's headers.
LIBRARIES_CFLAGS=`echo " $LIBRARIES_CFLAGS" | sed 's/ -I/ -isystem /g'`

AC_ARG_ENABLE([werror], [AS_HELP_STRING([--enable-werror], [treat warnings as errors])], [], [enable_werror=no])
AC_ARG_ENABLE([sanitizers], [AS_HELP_STRING([--enable-sanitizers], [build with ASan and UBSan])],
              [], [enable_sanitizers=no])

dnl The tables in src/ leave their trailing members zero on purpose, hence the one -Wno.
PROJECT_CFLAGS=-std=c11
for flag in -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes -Wmissing-prototypes \
            -Wformat=2 -Wvla -Wwrite-strings -Wcast-qual -Wundef -Wno-missing-field-initializers; do
    user_cflags=$CFLAGS
    CFLAGS="$CFLAGS $PROJECT_CFLAGS -Werror $flag"
    AC_COMPILE_IFELSE([AC_LANG_SOURCE([[int main(void) { return 0; }]])],
                      [PROJECT_CFLAGS="$PROJECT_CFLAGS $flag"])
    CFLAGS=$user_cflags
done
AS_IF([test "$enable_werror" = yes], [PROJECT_CFLAGS="$PROJECT_CFLAGS -Werror"])
AS_IF([test "$enable_sanitizers" = yes],
      [PROJECT_CFLAGS="$PROJECT_CFLAGS -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer"])
AC_SUBST([PROJECT_CFLAGS])

AC_CONFIG_FILES([Makefile])
AC_OUTPUT

AC_MSG_RESULT([
$PACKAGE_STRING
  prefix:              $prefix
  compiler:            $CC $CFLAGS
  warnings as errors:  $enable_werror
  sanitizers:          $enable_sanitizers
  tests (cmocka):      $have_cmocka])
