// Stands before every shader. Each file holds both stages, and VERTEX says which is being compiled.
// Whatever compiles it defines NO_PERSPECTIVE: as `noperspective`, or as nothing in GLSL ES, which lacks that.
// It defines CAN_SPLIT only if it uses `enlarged_within`, which takes a clip distance, and GLSL ES lacks that too.
// In software a fragment pays more for reading a uniform than for an input, so vertices pass on what they can.

#ifdef VERTEX
#define PASS out
#else
#define PASS in
out vec4 f_color;
#endif

uniform mat4 u_matrix;
uniform vec3 u_eye;
uniform sampler2D u_image;

#ifdef FOG
uniform vec4 u_fog;   // its colour; w: one over the distance at which it hides everything
uniform vec4 u_wash;  // a colour over the whole scene, and its opacity
PASS vec4 v_veil;     // what the two add to a colour; w: how much of it they leave
#endif

// With a seam, nothing is drawn beyond the map's two edges on that axis. From one to the other, these go from 0 to 1.
#ifdef SEAM_X
uniform vec3 u_across;
PASS float v_across;
#endif
#ifdef SEAM_Y
uniform vec3 u_down;
PASS float v_down;
#endif

#ifdef VERTEX
uniform vec4 u_nudge;  // how much the picture grows and moves, so that a smaller copy samples whole pixels of it

void set_position(vec4 clip) {
    gl_Position = vec4(clip.xy + clip.xy * u_nudge.xy + clip.w * u_nudge.zw, clip.zw);
}

#ifdef FOG
// At the vertex just placed: from 0 at the eye to 1 in the distance.
float haze() {
    float near = 1.0 - min(gl_Position.w * u_fog.w, 1.0);
    return 1.0 - near * (0.45 + 0.55 * near);
}

vec4 veil(float fog) {
    return mix(vec4(u_fog.rgb * fog, 1.0 - fog), vec4(u_wash.rgb, 0.0), u_wash.w);
}
#endif

void show_at(vec3 position) {
    set_position(u_matrix * vec4(position, 1.0));
#ifdef SEAM_X
    v_across = dot(position, u_across);
#endif
#ifdef SEAM_Y
    v_down = dot(position, u_down);
#endif
#ifdef FOG
    v_veil = veil(haze());
#endif
}
#else
void cut_at_seams() {
#ifdef SEAM_X
    if (abs(v_across - 0.5) > 0.5) discard;
#endif
#ifdef SEAM_Y
    if (abs(v_down - 0.5) > 0.5) discard;
#endif
}

// An image that is filtered comes with its colours weighted by their opacity, or unseen pixels would darken its outline.
vec4 texel_at(vec2 uv) {
    vec4 texel = texture(u_image, uv);
#ifdef PREMULTIPLIED
    texel.rgb /= max(texel.a, 0.001);
#endif
    return texel;
}

// A solid surface's colour, under its image if it has one.
vec3 painted(vec3 color, vec2 uv) {
#ifdef TEXTURED
    vec4 texel = texel_at(uv);
#ifdef CUT_OUT
    if (texel.a < 0.5) discard;
#endif
    color *= texel.rgb;
#endif
    return color;
}

vec3 veiled(vec3 color) {
#ifdef FOG
    return color * v_veil.w + v_veil.rgb;
#else
    return color;
#endif
}
#endif
