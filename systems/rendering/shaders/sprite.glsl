// Quads, each as four equal vertices: a picture if TEXTURED, a blur if SOFT, filled if SQUARE, and otherwise a dot.

uniform vec3 u_right;
uniform vec3 u_up;

#ifdef FOG
PASS vec2 v_uv;
#else
NO_PERSPECTIVE PASS vec2 v_uv;  // quicker, and the same unless the eye is among the quads
#endif
flat PASS vec4 v_color;

#ifdef VERTEX

in vec3 in_centre;
in vec2 in_size;
in vec4 in_color;

void main() {
    v_uv = vec2(ivec2(gl_VertexID, gl_VertexID + 1) >> 1 & 1);
    v_color = in_color;
    vec2 reach = (v_uv - 0.5) * in_size;
    show_at(in_centre + u_right * reach.x - u_up * reach.y);
#ifdef FOG
    v_color.a *= min(1.0, 2.0 - 2.0 * haze()) * smoothstep(0.2, 0.7, gl_Position.w);
    v_veil = veil(0.0);
#endif
}

#else

void main() {
    cut_at_seams();
#ifdef TEXTURED
    f_color = texel_at(v_uv) * v_color;
#ifdef CUT_OUT
    if (f_color.a < 0.1) discard;
#endif
#elif defined(SQUARE)
    f_color = v_color;
#else
    vec2 offset = v_uv * 2.0 - 1.0;
    float inside = max(0.0, 1.0 - dot(offset, offset));
#ifdef SOFT
    f_color = vec4(v_color.rgb, v_color.a * inside * inside);
#else
    f_color = vec4(v_color.rgb, v_color.a * min(1.0, inside * 3.0));
#endif
#endif
    f_color.rgb = veiled(f_color.rgb);
}

#endif
