import QuartzCore

func quartzCoreResult() -> String {
    let transform = CATransform3DConcat(CATransform3DMakeTranslation(1, 0, 0), CATransform3DMakeScale(7, 1, 1))
    return "\(transform.m41) \(CATransform3DIsIdentity(CATransform3DIdentity)) \(CACurrentMediaTime())"
}
