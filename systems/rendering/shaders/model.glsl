// Instanced models. Limbs and eyes move here, so that all entities of one look are a single draw.

uniform vec3 u_to_sun;
uniform vec3 u_shine;  // the normal that catches the highlight
uniform vec3 u_sun;
uniform vec3 u_ambient;

PASS vec2 v_uv;
PASS vec3 v_color;
#ifdef GLOSSY
PASS vec3 v_normal;
PASS vec3 v_to_eye;
PASS float v_gloss;
#endif

#ifdef VERTEX

in vec3 in_position;
in vec3 in_normal;
in vec2 in_uv;
in vec4 in_color;   // w: how much the entity's colour tints it
in vec2 in_finish;  // glow, gloss
in vec4 in_joint;   // pivot; w: 1 for an eye, 2 for a pupil
in vec4 in_swing;   // radians when idle, walking, climbing, in the air
in vec4 in_pose;

in vec4 i_place;  // feet, yaw
in vec4 i_scale;  // w: the phase of its stride
in vec4 i_color;  // w: flash
in vec4 i_gait;
in vec4 i_eyes;   // gaze to the side and up, openness; w: the phase of its idling

vec3 nod(vec3 v, float angle) {
    float s = sin(angle), c = cos(angle);
    return vec3(v.x, v.y * c + v.z * s, v.z * c - v.y * s);
}

vec3 turn(vec3 v, float angle) {
    float s = sin(angle), c = cos(angle);
    return vec3(v.x * c + v.z * s, v.y, v.z * c - v.x * s);
}

void main() {
    vec3 position = in_position;
    vec3 normal = in_normal;
#ifdef JOINTED
    float pupil = step(1.5, in_joint.w);
    float angle = dot(in_pose, i_gait) + in_swing.x * i_gait.x * sin(i_eyes.w)
        + dot(in_swing.yzw, i_gait.yzw) * sin(i_scale.w) + pupil * i_eyes.y;
    position = turn(nod(position - in_joint.xyz, angle), pupil * i_eyes.x);
    position.y *= mix(1.0, i_eyes.z, min(in_joint.w, 1.0));
    position += in_joint.xyz;
    normal = turn(nod(normal, angle), pupil * i_eyes.x);
#endif
    position = turn(position * i_scale.xyz, i_place.w) + i_place.xyz;
    normal = turn(normal, i_place.w);
    show_at(position);

    vec3 light = u_ambient + u_sun * clamp(dot(normal, u_to_sun) * 0.75 + 0.25, 0.0, 1.0);
    vec3 color = in_color.rgb * mix(vec3(1.0), i_color.rgb, in_color.w) * mix(light, vec3(1.0), in_finish.x);
    v_color = mix(color, vec3(1.0), i_color.w);
    v_uv = in_uv;
#ifdef GLOSSY
    v_normal = normal;
    v_to_eye = normalize(u_eye - position);
    v_gloss = in_finish.y;
#endif
}

#else

void main() {
    cut_at_seams();
    vec4 color = vec4(painted(v_color, v_uv), 1.0);
#ifdef GLOSSY
    vec3 normal = normalize(v_normal);
    float edge = 1.0 - clamp(dot(normal, v_to_eye), 0.0, 1.0);
    float jelly = clamp(v_gloss * 2.0 - 1.0, 0.0, 1.0);
    // Light that enters a jelly on its sunny side comes out, coloured, low on the other.
    float through = clamp(0.55 - dot(normal, u_to_sun), 0.0, 1.0);
    color.rgb += jelly * (color.rgb * 1.1 + 0.13) * (through * 0.9 + edge * edge * edge * 1.6);
    color.a = 1.0 - jelly * 0.14 * (1.0 - edge);
    float shine = dot(normal, u_shine);
    color.rgb += v_gloss * (smoothstep(0.968, 0.98, shine) * 0.85 + smoothstep(0.78, 1.0, shine) * 0.2);
#endif
    f_color = vec4(veiled(color.rgb), color.a);
}

#endif
