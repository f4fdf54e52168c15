#include <cmark-gfm-extension_api.h>
#include <cmark-gfm.h>

// From cmark-gfm-core-extensions.h, which in some versions includes a config.h that is not on the search path.
void cmark_gfm_core_extensions_ensure_registered(void);
