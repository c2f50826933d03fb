// Stands before every shader. Each file holds both stages, and VERTEX says which is being compiled.

#ifdef VERTEX
#define PASS out
#else
#define PASS in
out vec4 f_color;
#endif

uniform mat4 u_matrix;
uniform vec3 u_eye;
uniform sampler2D u_image;
