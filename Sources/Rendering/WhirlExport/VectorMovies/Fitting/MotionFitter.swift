import Foundation
import WhirlGeometry
import WhirlRendering

/// Splits a shape's transform in each frame into a fixed placement, and a motion that follows it.
struct MotionFitter {
    fileprivate struct Sample {
        let frame: Int
        let transform: Affine
        /// Of the shape, before the transform.
        let bounds: Box
    }

    /// The tracks of a motion with one placement and one anchor.
    fileprivate struct Fit {
        let placement: Affine
        let anchor: Vector
        var pose: Pose = Pose()
        var tracks: [TrackFitter] = Array(repeating: TrackFitter(), count: 5)

        var weight: Int { tracks.reduce(0) { $0 + $1.weight } }
    }

    /// The first movement, from the last frame at rest. It decides the placement and the anchor.
    private var samples: [Sample] = []
    private var fit: Fit?

    var weight: Int { fit?.weight ?? 0 }

    mutating func append(_ transform: Affine, bounds: Box, at frame: Int) {
        let sample = Sample(frame: frame, transform: transform, bounds: bounds)
        if fit != nil {
            fit?.append(sample)
        } else if samples.count == 1, samples[0].transform == transform {
            samples[0] = sample
        } else {
            samples.append(sample)
            if samples.count > TrackFitter.window { fitSamples() }
        }
    }

    /// Frees the samples.
    mutating func fitSamples() {
        if samples.count > 1 { fit = bestFit() }
        guard fit != nil else { return }
        samples = []
        for index in 0..<5 { fit?.tracks[index].fitSamples() }
    }

    /// There must have been a sample.
    consuming func finish() -> (placement: Affine, motion: Motion?) {
        fitSamples()
        guard let fit else { return (samples[0].transform, nil) }
        let tracks: [Track] = fit.tracks.map { $0.finish() }
        let motion = Motion(
            anchor: fit.anchor, x: tracks[0], y: tracks[1], rotation: tracks[2], skew: tracks[3], scale: tracks[4])
        return (fit.placement, motion)
    }

    /// The placement is where the shape is in one frame, so that all that moves with it has the same motion. That will
    /// not do for a shape that is stretched along its own slanting axes.
    private func bestFit() -> Fit {
        let largest: Double = samples.reduce(0) { max($0, abs($1.transform.determinant)) }
        let reference: Sample = samples.first { abs($0.transform.determinant) > 0.51 * largest } ?? samples[0]
        func motions(after placement: Affine) -> [Affine] { samples.map { placement.inverse.then($0.transform) } }
        let skews: Bool = motions(after: reference.transform).contains { abs($0.x.dot($0.y)) > 1e-6 }
        let placement: Affine = skews ? Affine() : reference.transform
        func fit(about anchor: Vector) -> Fit {
            var fit = Fit(placement: placement, anchor: (anchor * 100).rounded(.toNearestOrEven) / 100)
            for sample in samples { fit.append(sample) }
            for index in fit.tracks.indices { fit.tracks[index].fitSamples() }
            return fit
        }
        let aboutPivot: Fit = fit(about: Self.pivot(of: motions(after: placement)))
        guard aboutPivot.anchor != .zero, aboutPivot.tracks[0].weight + aboutPivot.tracks[1].weight > 24 else {
            return aboutPivot
        }
        // Neighbours can share a motion about the pivot, so the shape's own centre must be much better.
        let aboutCenter: Fit = fit(about: placement.apply(to: reference.bounds.center))
        return 2 * aboutCenter.weight < aboutPivot.weight ? aboutCenter : aboutPivot
    }

    /// The point that accelerates least, such as a wheel's hub, by least squares. Of several, that nearest the origin.
    private static func pivot(of motions: [Affine]) -> Vector {
        var normal = Affine(x: .zero, y: .zero)
        for (a, (b, c)) in zip(motions, zip(motions.dropFirst(), motions.dropFirst(2))) {
            let x: Vector = a.x - 2 * b.x + c.x
            let y: Vector = a.y - 2 * b.y + c.y
            let origin: Vector = a.origin - 2 * b.origin + c.origin
            normal.x += Vector(x.dot(x), x.dot(y))
            normal.y += Vector(x.dot(y), y.dot(y))
            normal.origin += Vector(x.dot(origin), y.dot(origin))
        }
        let trace: Double = normal.x.x + normal.y.y
        guard trace > 1e-20 else { return .zero }
        normal.x.x += 1e-9 * trace
        normal.y.y += 1e-9 * trace
        return normal.inverse.origin
    }
}

extension MotionFitter.Fit {
    mutating func append(_ sample: MotionFitter.Sample) {
        var motion: Affine = placement.inverse.then(sample.transform)
        motion.origin = motion.apply(to: anchor)
        pose = Pose(motion, after: pose)
        // The radius is rounded up to a power of 4, so that neighbours in one motion mostly get the same keyframes.
        let box: Box = placement.apply(to: sample.bounds)
        let exactRadius: Double = (box.center - anchor).length + box.size.length / 2
        let radius: Double = pow(4, (log2(max(exactRadius, 1e-6)) / 2).rounded(.up))
        let shear: Double = 1 / cos(pose.skew * .pi / 180)
        let reach: Double = radius * shear * max(abs(pose.scale.x), abs(pose.scale.y))
        let degree: Double = reach * .pi / 180
        tracks[0].append([pose.position.x], at: sample.frame, tolerance: Tolerance.position)
        tracks[1].append([pose.position.y], at: sample.frame, tolerance: Tolerance.position)
        tracks[2].append([pose.rotation], at: sample.frame, tolerance: Tolerance.rotation / degree)
        tracks[3].append([pose.skew], at: sample.frame, tolerance: Tolerance.skew / degree / shear)
        tracks[4].append([pose.scale.x, pose.scale.y], at: sample.frame, tolerance: Tolerance.scale / radius / shear)
    }
}
