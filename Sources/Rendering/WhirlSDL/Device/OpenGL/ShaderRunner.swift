import CSDL
import WhirlGeometry
import WhirlGraphics
import WhirlRendering

/// Does what SDL's renderer cannot, in SDL's own OpenGL context and between its draws. SDL caches the context's state,
/// so each method leaves it as it was found. SDL's queue must be flushed first.
final class ShaderRunner {
    private let gl: OpenGL
    private let window: OpaquePointer
    private let context: SDL_GLContext?
    private let programs: ProgramCache
    private let metalArguments: MetalArguments
    /// Counts the pixels that a draw call does not discard.
    private var query: Int32 = 0

    /// The window's renderer must have been the last to use OpenGL.
    init(gl: OpenGL, window: OpaquePointer) {
        self.gl = gl
        self.window = window
        context = SDL_GL_GetCurrentContext()
        programs = ProgramCache(gl: gl)
        metalArguments = MetalArguments(gl: gl)
        gl.genQueries(1, &query)
    }

    /// Gives a new, unfiltered texture blue-first storage, in which llvmpipe draws upright quads three times as fast and
    /// copies to the window with `memcpy`. OpenGL hides the order from every other call. A filtered texture is left
    /// alone, since that quick path filters with errors of two levels.
    /// - Returns: OpenGL's name for the texture.
    func adopt(_ texture: OpaquePointer, size: PixelSize, isFiltered: Bool) -> Int32 {
        SDL_GL_BindTexture(texture, nil, nil)
        defer { SDL_GL_UnbindTexture(texture) }
        // SDL 3.2.10 to 3.2.22 sets these only when it draws with the texture. Until then a shader would read black.
        gl.setSampling(filter: isFiltered ? GL_LINEAR : GL_NEAREST, wrap: GL_CLAMP_TO_EDGE)
        if !isFiltered {
            gl.texImage2D(
                GL_TEXTURE_2D, 0, GL_RGBA, Int32(size.width), Int32(size.height), 0, GL_BGRA, GL_UNSIGNED_BYTE, nil)
        }
        return gl.integer(GL_TEXTURE_BINDING_2D)
    }

    /// Copies SDL's current render target to the window, whose rows run upwards.
    func copyTargetToWindow(size: PixelSize) {
        let width = Int32(size.width)
        let height = Int32(size.height)
        preservingState {
            let target: Int32 = gl.integer(GL_DRAW_FRAMEBUFFER_BINDING)
            gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, 0)
            gl.disable(GL_SCISSOR_TEST)
            // Mesa looks for a new window size when the viewport is set.
            gl.viewport(0, 0, width, height)
            gl.blitFramebuffer(0, 0, width, height, 0, height, width, 0, GL_COLOR_BUFFER_BIT, GL_NEAREST)
            gl.bindFramebuffer(GL_DRAW_FRAMEBUFFER, target)
        }
    }

    /// Draws batches into SDL's current render target.
    /// - Parameter backdrop: For blend modes that read it, a texture at least as large as the target.
    func draw(_ batches: ArraySlice<RenderTarget.Batch>, of target: RenderTarget, backdrop: SDLTexture?)
        throws(RenderError)
    {
        let size: PixelSize = target.texture.sdl.viewport
        let copy: PixelSize = (backdrop ?? target.texture).size
        let scales: [Float] = [size.width, size.height, copy.width, copy.height].map { 1 / Float($0) }
        try preservingState { () throws(RenderError) in
            gl.viewport(0, 0, Int32(size.width), Int32(size.height))
            for batch in batches {
                try useProgram(for: batch.state, scales: scales)
                if let backdrop, !batch.backdrop.isEmpty { copyBackdrop(batch.backdrop, to: backdrop) }
                apply(batch.state)
                if let function: MetalFunction = batch.state.metalCall?.function, function.hasLoops {
                    try draw(batch, of: target, checkingLoopsOf: function)
                } else {
                    drawTriangles(of: batch, in: target)
                }
            }
        }
    }

    private func useProgram(for state: RenderTarget.State, scales: [Float]) throws(RenderError) {
        let (sampler, values): (Sampler, [SIMD4<Float>]) = state.sampler
        let program: ProgramCache.Program = try programs.program(
            for: ShaderSource(
                sampler: sampler, recoloringCount: state.recolorings.count, blendMode: state.blending.backdropMode))
        let rows: [SIMD4<Float>] = state.recolorings.reversed().flatMap { [$0.red, $0.green, $0.blue] }.map(SIMD4.init)
        gl.useProgram(program.name)
        gl.uniform4fv(program.scales, 1, scales)
        if !values.isEmpty { gl.uniform4fv(program.values, Int32(values.count), values) }
        if !rows.isEmpty { gl.uniform4fv(program.recolorings, Int32(rows.count), rows) }
        if let call: MetalCall = state.metalCall { try metalArguments.pass(call, to: program.name) }
    }

    private func draw(_ batch: RenderTarget.Batch, of target: RenderTarget, checkingLoopsOf function: MetalFunction)
        throws(RenderError)
    {
        gl.beginQuery(GL_SAMPLES_PASSED, query)
        drawTriangles(of: batch, in: target)
        gl.endQuery(GL_SAMPLES_PASSED)
        var drawn: Int32 = 0
        gl.getQueryObjectiv(query, GL_QUERY_RESULT, &drawn)
        guard let box: Box = batch.state.scissor, drawn < PixelSize(box.size).area else { return }
        throw RenderError(
            "\(function.location): the loops of the shader function '\(function.name)' have reached their limit of "
                + "\(MetalFunction.loopLimit) iterations for one pixel")
    }

    private func preservingState<Failure: Error>(_ body: () throws(Failure) -> Void) throws(Failure) {
        makeCurrent()
        let program: Int32 = gl.integer(GL_CURRENT_PROGRAM)
        let texture: Int32 = gl.integer(GL_TEXTURE_BINDING_2D)
        gl.pushAttrib(GL_COLOR_BUFFER_BIT | GL_SCISSOR_BIT | GL_VIEWPORT_BIT | GL_CURRENT_BIT)
        gl.pushClientAttrib(GL_CLIENT_VERTEX_ARRAY_BIT)
        defer {
            gl.popClientAttrib()
            gl.popAttrib()
            gl.bindTexture(GL_TEXTURE_2D, texture)
            gl.useProgram(program)
        }
        try body()
    }

    /// An export from the window has a context of its own.
    private func makeCurrent() {
        if SDL_GL_GetCurrentContext() != context { SDL_GL_MakeCurrent(window, context) }
    }

    /// Leaves the copy bound to the second texture unit, which SDL uses only for video formats.
    private func copyBackdrop(_ boxes: [Box], to backdrop: SDLTexture) {
        gl.activeTexture(GL_TEXTURE1)
        gl.bindTexture(GL_TEXTURE_2D, backdrop.glName)
        for rect in boxes.lazy.map(SDL_Rect.init) {
            gl.copyTexSubImage2D(GL_TEXTURE_2D, 0, rect.x, rect.y, rect.x, rect.y, rect.w, rect.h)
        }
        gl.activeTexture(GL_TEXTURE0)
    }

    private func apply(_ state: RenderTarget.State) {
        if let texture: any Texture = state.texture { gl.bindTexture(GL_TEXTURE_2D, texture.sdl.glName) }
        // Nothing else reads a tile's texture, so it can stay so.
        if case .tiles = state.shader { gl.setSampling(filter: GL_LINEAR, wrap: GL_REPEAT) }
        let color: BlendState.Factors = state.blending.color
        let alpha: BlendState.Factors = state.blending.alpha
        (state.blending == .replace ? gl.disable : gl.enable)(GL_BLEND)
        gl.blendFuncSeparate(
            color.source.glFactor, color.destination.glFactor, alpha.source.glFactor, alpha.destination.glFactor)
        guard let rect: SDL_Rect = state.scissor.map(SDL_Rect.init) else { return gl.disable(GL_SCISSOR_TEST) }
        gl.enable(GL_SCISSOR_TEST)
        gl.scissor(rect.x, rect.y, rect.w, rect.h)
    }

    private func drawTriangles(of batch: RenderTarget.Batch, in target: RenderTarget) {
        let first = UnsafePointer<RenderVertex>(target.vertices.address(of: batch.vertices.lowerBound))
        let stride = Int32(MemoryLayout<RenderVertex>.stride)
        for array in [GL_VERTEX_ARRAY, GL_COLOR_ARRAY, GL_TEXTURE_COORD_ARRAY] { gl.enableClientState(array) }
        gl.vertexPointer(2, GL_FLOAT, stride, first)
        gl.colorPointer(4, GL_UNSIGNED_BYTE, stride, first.pointer(to: \.color))
        gl.texCoordPointer(3, GL_FLOAT, stride, first.pointer(to: \.u))
        gl.clientActiveTexture(GL_TEXTURE1)
        (batch.state.shader?.takesBoxes == true ? gl.enableClientState : gl.disableClientState)(GL_TEXTURE_COORD_ARRAY)
        gl.texCoordPointer(4, GL_FLOAT, 0, target.boxes.address(of: batch.firstBox))
        gl.clientActiveTexture(GL_TEXTURE0)
        gl.drawRangeElements(
            GL_TRIANGLES, 0, Int32(batch.vertices.count - 1), Int32(batch.indices.count), GL_UNSIGNED_INT,
            target.indices.address(of: batch.indices.lowerBound))
    }
}

extension RenderTarget.State {
    /// Kernels are padded to a few lengths, since a blur that grows would otherwise wait for a new program each time.
    private static func convolution(weights: [Float], isVertical: Bool, isSilhouette: Bool) -> (Sampler, [SIMD4<Float>])
    {
        let reach: Int = (weights.count + 1) / 3 * 3
        let step: SIMD2<Float> = isVertical ? SIMD2(0, 1) : SIMD2(1, 0)
        let values: [SIMD4<Float>] = (0...reach).map { SIMD4(step.x, step.y, $0 < weights.count ? weights[$0] : 0, 0) }
        return (.convolution(reach: reach, isSilhouette: isSilhouette), values)
    }

    /// The part of a program that finds the colour, and its `values`.
    fileprivate var sampler: (Sampler, [SIMD4<Float>]) {
        let size: PixelSize = texture?.size ?? PixelSize(width: 1, height: 1)
        // A ramp's ends are the centres of its first and last texels.
        let inset: Float = 0.5 / Float(size.width)
        return switch shader {
        case nil: (texture == nil ? .solid : .texel, [])
        case .box(let kinds): (.box(kinds), [])
        case .blurredBox(let isStroked, let isPerVertex):
            (.blurredBox(isStroked: isStroked, isPerVertex: isPerVertex), [])
        case .sprite: (.sprite, [])
        case .ribbon(let width, let isResolved): (.ribbon(isResolved: isResolved), [SIMD4(repeating: width)])
        case .ribbonCoverage: (.ribbonCoverage, [])
        case .clamped: (.texel, [])
        case .radialRamp(let start, let isReversed, let spread):
            (
                spread == .pad ? .radialRamp : .repeatingRings,
                [SIMD4(inset, spread == .mirror ? 1 : 0, start, isReversed ? -1 : 1)]
            )
        case .angularRamp: (.angularRamp, [SIMD4(inset, 0, 0, 0)])
        case .repeatingRamp(let isMirrored): (.repeatingRamp, [SIMD4(inset, isMirrored ? 1 : 0, 0, 0)])
        case .projection, .tiles(.one): (.projection, [])
        case .tiles(.four): (.fineTiles, [])
        case .tiles(.adaptive): (.projectedTiles, [SIMD4(Float(size.width), Float(size.height), 0, 0)])
        case .convolution(let weights, let isVertical, let isSilhouette):
            Self.convolution(weights: weights, isVertical: isVertical, isSilhouette: isSilhouette)
        case .metal(let call):
            (.metal(MetalSource(call)), MetalSource.values(for: call, textureSize: size.vector))
        case .tone(let tone):
            (.tone, [SIMD4<Float>(tone.levels), SIMD4<Float>(SIMD4(ToneCurve.lumaWeights, tone.saturation))])
        case .filter(.colorMatrix(let red, let green, let blue, let alpha, let offset)):
            (.colorMatrix, [red, green, blue, alpha, offset].map { SIMD4<Float>($0) })
        case .filter(.alphaThreshold(let least, let most, let color)):
            (
                .alphaThreshold,
                [
                    SIMD4<Float>(Float(least), Float(most), 0, 0),
                    SIMD4<Float>(SIMD4(color.red, color.green, color.blue, 1) * color.alpha),
                ]
            )
        }
    }
}

extension BlendState.Factor {
    fileprivate var glFactor: Int32 {
        switch self {
        case .zero: GL_ZERO
        case .one: GL_ONE
        case .sourceAlpha: GL_SRC_ALPHA
        case .oneMinusSourceAlpha: GL_ONE_MINUS_SRC_ALPHA
        case .oneMinusSourceColor: GL_ONE_MINUS_SRC_COLOR
        case .destinationAlpha: GL_DST_ALPHA
        case .oneMinusDestinationAlpha: GL_ONE_MINUS_DST_ALPHA
        case .destinationColor: GL_DST_COLOR
        case .oneMinusDestinationColor: GL_ONE_MINUS_DST_COLOR
        }
    }
}
