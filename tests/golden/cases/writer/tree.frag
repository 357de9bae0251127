// RUN: --tree
precision mediump float;
uniform vec2 v;
void main() {
  for (int i = 0; i < 1 + 1; i++)
    if (v.x > 0.5) gl_FragColor += vec4(sin(v), 0, 1); else discard;
}
// EXPECTED
Program fragment shader, ESSL 1.00
  Precision mediump float
  Declaration v
    Declarator uniform mediump vec2 v
  Function void main()
    Block
      Loop for
        start: Declaration i
          Declarator mediump int i
            Literal : int = 0
        condition: Binary < : bool
          Variable i : mediump int
          Binary + : int = 2
            Literal : int = 1
            Literal : int = 1
        step: Unary ++ after : mediump int
          Variable i : mediump int
        body: Block
          If
            condition: Binary > : bool
              Swizzle .x : mediump float
                Variable v : mediump vec2
              Literal : float = 0.5
            then: Block
              Statement
                Assign += : mediump vec4
                  Variable gl_FragColor : mediump vec4
                  Construct : mediump vec4
                    Built-in sin : mediump vec2
                      Variable v : mediump vec2
                    Literal : int = 0
                    Literal : int = 1
            else: Block
              Jump discard
