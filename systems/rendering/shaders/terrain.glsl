// Static tiles, whose light is baked into their vertices.

PASS vec2 v_uv;
PASS vec3 v_color;

#ifdef VERTEX

in vec3 in_position;
in vec2 in_uv;
in vec3 in_color;

uniform vec2 u_split;  // a depth, and 1 to draw only what is beyond it, -1 for what is nearer, or 0 for all

void main() {
    show_at(in_position);
    v_uv = in_uv;
    v_color = in_color;
#ifdef FOG
    v_color *= v_veil.w;
#ifdef CAN_SPLIT
    gl_ClipDistance[0] = (gl_Position.w - u_split.x) * u_split.y + 0.001;  // they overlap, or a crack might show
#endif
#endif
}

#else

void main() {
    f_color = vec4(painted(v_color, v_uv), 1.0);
#ifdef FOG
    f_color.rgb += v_veil.rgb;
#endif
}

#endif
