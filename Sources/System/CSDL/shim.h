// Without this, SDL's headers bring in the compiler's intrinsics, which Swift is slow to import.
#define SDL_DISABLE_IMMINTRIN_H
#include <SDL2/SDL.h>
// For the constants only. OpenGL's functions come from SDL at run time.
#include <SDL2/SDL_opengl.h>
#include <SDL2/SDL_ttf.h>
// For mallopt, which Glibc leaves out.
#include <malloc.h>
