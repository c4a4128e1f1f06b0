// For emscripten's linker: the one function that the C calls in the script.
/* global mergeInto, LibraryManager, Module */
mergeInto(LibraryManager.library, {
  web_show_progress: function (done, total) {
    Module["showProgress"](done, total);
  },
});
