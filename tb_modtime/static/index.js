var P,Do,_s,ye,to,gt,Io,dt,Bo,ro,oo,Ho,Ye=Symbol.for("pv"),bt={},_t=[],xs=/^m(i|n|o|s|text|space)$/,Uo=Array.isArray,zo=_t.slice,Me=Object.assign;function Pe(e){e&&e.parentNode&&e.remove()}function mt(e,t,o,r,i){var s={type:e,props:t,key:o,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Ye,__v:i||++Do,__i:-1,__u:0};return!i&&P.vnode&&P.vnode(s),s}function v(e){return e.children}function ft(e,t){this.props=e,this.context=t,this.__g=0}function Ee(e,t){if(t!=null){for(var o;t<e.__k.length;t++)if((o=e.__k[t])&&o.__e)return o.__e;if(typeof e.type!="function"||e.props.__P)return null}return e.__&&Ee(e.__,e.__i+1)}function no(e){(8&e.__g||(e.__g|=8,ye.push(e),gt++))&&to==P.debounceRendering||((to=P.debounceRendering)||queueMicrotask)(Wo)}function Wo(){try{for(var e,t,o,r,i,s,a,l=1;ye.length;)if(P.__k&&P.__k(),ye.length>l&&ye.sort(Io),e=ye.shift(),l=ye.length,e&&8&e.__g&&(i=e.__P)&&(r=(t=e.__v).__e,s=[],a=[],(o=Me({constructor:Ye},t)).__v=t.__v+1,P.vnode&&P.vnode(o),so(i,o,t,e.__n,i.namespaceURI,32&t.__u?[r]:null,s,r||Ee(t),32&t.__u,a),o.__v=t.__v,o.__.__k[o.__i]=o,Go(s,o,a),t.__=t.__e=null,o.__e!=r))for(;(o=o.__)&&o.__c&&!o.props.__P;)o.__e=null,o.__k.some(function(c){return c&&(o.__e=c.__e)})}finally{(gt=ye.length)&&(to||queueMicrotask)(Wo)}}function Ko(e,t,o,r,i,s,a,l,c,p,u){var f,g,d,m,_,b,h,x=r.__k||_t;for(Uo(t)||(t=[t]),c=ws(o,t,x,c,b=t.length),f=0;f<b;f++)(d=o.__k[f])!=null&&(g=~d.__i&&x[d.__i]||bt,d.__i=f,h=so(e,d,g,i,s,a,l,c,p,u),m=d.__e,(g.ref!=d.ref||8&g.__u)&&(g.ref&&io(g.ref,null,d,g),d.ref&&u.push(d.ref,d.__c||m,d)),_=_||m,!(4&d.__u)||d.__v&&c&&c==g.__e&&typeof d.type=="function"?typeof d.type=="function"&&h!==void 0?c=h:m&&(c=m.nextSibling):c=Vo(d,c,e,!g.__v),g.__&&(g.__=g.__e=null),d.__u&=-21);return o.__e=_,c}function ws(e,t,o,r,i){var s,a,l,c,p,u,f,g,d,m=o.length,_=m,b=0,h=0,x=e.__k=Array(i);for(s=0;s<i;s++)(a=t[s])!=null&&typeof a!="boolean"&&typeof a!="function"?(typeof a!="object"||a.constructor===String?a=x[s]=mt(null,a):Uo(a)?a=x[s]=mt(v,{children:a}):a.constructor===Ye&&a.__b?a=x[s]=mt(a.type,a.props,a.key,a.ref,a.__v):x[s]=a,c=s+b,a.__=e,a.__b=e.__b+1,l=null,~(p=a.__i=ys(a,o,c,_))&&(_--,(l=o[p])&&(l.__u|=2)),l&&l.__v?(a.__u|=16,p==c-1?b--:p==c+1?b++:p!=c&&(p>c?b--:b++,h=1)):(~p||(i>m?b--:i<m&&b++),typeof a.type!="function"&&(a.__u|=4))):x[s]=null;if(h){for(u=[],f=[],s=0;s<i;s++)if((a=x[s])&&16&a.__u){for(b=0,g=u.length;b<g;)u[d=b+g>>1]<a.__i?b=d+1:g=d;u[b]=a.__i,f[s]=b+1}for(b=u.length;s--;)f[s]&&(f[s]==b?b--:x[s].__u|=4)}if(_)for(s=0;s<m;s++)!(l=o[s])||2&l.__u||(l.__e==r&&(r=Ee(l)),ao(l,l));return r}function Vo(e,t,o,r){var i,s,a,l,c;if(typeof e.type=="function"){if(e.props.__P)return t;if(i=e.__k)for(s=0;s<i.length;s++)(a=i[s])&&(a.__=e,t=Vo(a,t,o,!1));return t}for(t&&!t.parentNode&&(t=Ee(e))&&!t.parentNode&&(t=null),l=e.__e,c=t;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&o.moveBefore&&l.parentNode?o.moveBefore(l,t):o.insertBefore(l,t||null)),t=l;(t=t&&t.nextSibling)&&t.nodeType==8&&!t.data.startsWith("$s"););return t}function ys(e,t,o,r){var i,s=e.key,a=e.type,l=t[o],c=l&&!(2&l.__u);if(l===null&&s==null||c&&s==l.key&&a==l.type)return o;if(r>(c?1:0)){for(i=o-1;i>=0;i--)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i;for(i=o+1;i<t.length;i++)if((l=t[i])&&!(2&l.__u)&&s==l.key&&a==l.type)return i}return-1}function Fo(e,t,o){o==null&&(o=""),t[0]=="-"?e.setProperty(t,o):e[t]=o}function ut(e,t,o,r,i){var s,a;if(t=="style")if(typeof o=="string")e.style.cssText=o;else{if(typeof r=="string"&&(e.style.cssText=r=""),r)for(t in r)o&&t in o||Fo(e.style,t);if(o)for(t in o)r&&o[t]===r[t]||Fo(e.style,t,o[t])}else if(t[0]=="o"&&t[1]=="n")typeof o!="function"&&(o=null),(e.__e||(e.__e={}))[t]=o,o&&typeof r=="function"||(a=oo[t]||(oo[t]=vs(t)),(e.__a||(e.__a={}))[t]=ro,s=t!=(t=t.replace(Bo,"$1")),(t=t.slice(2))[0]<"a"&&(t=t.toLowerCase()),o?e.addEventListener(t,a,s):e.removeEventListener(t,a,s));else{if(i=="http://www.w3.org/2000/svg")t=t.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(t!="width"&&t!="height"&&t!="href"&&t!="list"&&t!="form"&&t!="tabIndex"&&t!="download"&&t!="rowSpan"&&t!="colSpan"&&t!="role"&&t!="popover"&&t in e)try{return void(e[t]=o??"")}catch{}if(typeof o=="function")return;o==null||o===!1&&t[4]!="-"?e.removeAttribute(t):e.setAttribute(t,t=="popover"&&o==1?"":o)}}function vs(e){return function(t){var o=this.__e;if(o){if(o=o[e],t[dt]==null)t[dt]=ro++;else if(t[dt]<this.__a[e])return;return o(P.event?P.event(t):t)}}}function so(e,t,o,r,i,s,a,l,c,p){var u,f,g,d,m,_,b,h,x,y,C,A,Q,Fe,ae,pt,se,le,ie=t.type;if(t.constructor!==Ye)return null;128&o.__u&&(c=32&o.__u,u=o.__c.__z)&&(t.__u|=c,f=s=[],u.nodeType==8?l=ht(u,s):s.push(u),l=s[0]||l),(u=P.__b)&&u(t);e:if(typeof ie=="function"){g=a.length;try{if(h=t.props,x=(u=ie.prototype)&&u.render,y=(u=ie.contextType)&&r[u.__c],C=u?y?y.props.value:u.__:r,(d=o.__c)?(t.__c=d,2&d.__g&&(d.__g|=1)):(x?t.__c=d=new ie(h,C):(t.__c=d=new ft(h,C),d.constructor=ie,d.render=Cs),y&&y.sub(d),d.state||(d.state={}),d.__n=r,d.__g|=8,d.__h=[],d.__k=[]),x&&(d.__s||(d.__s=d.state),ie.getDerivedStateFromProps&&(d.__s==d.state&&(d.__s=Me({},d.__s)),Me(d.__s,ie.getDerivedStateFromProps(h,d.__s)))),m=d.props,_=d.state,d.__v=t,o.__c){if(h!==m&&x&&!ie.getDerivedStateFromProps&&d.componentWillReceiveProps&&d.componentWillReceiveProps(h,C),t.__v==o.__v&&!(8&d.__g)||!(4&d.__g)&&d.shouldComponentUpdate&&d.shouldComponentUpdate(h,d.__s,C)===!1){t.__v!=o.__v&&(d.props=h,d.state=d.__s,d.__g&=-9),t.__e=o.__e,t.__k=o.__k,t.__k.some(function(Z){Z&&(Z.__=t)}),_t.push.apply(d.__h,d.__k),d.__k=[],d.__h.length&&a.push(d),l=Ee(o);break e}d.componentWillUpdate&&d.componentWillUpdate(h,d.__s,C),x&&d.componentDidUpdate&&d.__h.push(function(){d.componentDidUpdate(m,_,b)})}else x&&!ie.getDerivedStateFromProps&&d.componentWillMount&&d.componentWillMount(),x&&d.componentDidMount&&d.__h.push(d.componentDidMount);d.context=C,d.props=h,d.__P=e,d.__g&=-5,A=P.__r,Q=x?1:25;do d.__g&=-9,A&&A(t),u=d.render(d.props,d.state=d.__s,d.context);while(8&d.__g&&--Q);x&&(_t.push.apply(d.__h,d.__k),d.__k=[]),d.state=d.__s,d.getChildContext&&(r=Me({},r,d.getChildContext())),x&&o.__c&&d.getSnapshotBeforeUpdate&&(b=d.getSnapshotBeforeUpdate(m,_)),Fe=u&&u.type===v&&u.key==null?u.props.children:u,h.__P&&(u=l,i=(e=h.__P).namespaceURI,c=s=null,o.props&&o.props.__P!=e&&(o.__k.some(function(Z){Z&&ao(Z,Z)}),o.__k=null),l=o.__k&&Ee(o,0)),l=Ko(e,Fe,t,o,r,i,s,a,l,c,p),h.__P&&(t.__e=null,l=u),t.__u&=-161,f&&f.some(Pe),d.__h.length&&a.push(d),1&d.__g&&(d.__g&=-4)}catch(Z){if(a.length=g,t.__v=null,c||s)if(Z&&Z.then){if(t.__u|=128|c,s){for(~(se=s.indexOf(l||void 0))||(se=s.length);(le=s[se-1])&&le.nodeType==8;)se--;for(;se<s.length;se++)if(le=s[se])if(s[se]=null,ae){if(le==pt)break}else{if(le.nodeType!=8)break;le.data.startsWith("$s")&&(pt=ht(ae=le))}}if(!ae){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;ae=l}(u=ht(ae=t.__c.__z||(t.__c.__z=ae)))?(t.__e=ae,l=u):t.__e=l,l=l&&l.nextSibling}else s&&s.some(Pe);else t.__e=o.__e;t.__k||(t.__k=o.__k||[]),t.__k.some(function(je){je&&(je.__=t)}),Z&&Z.then||qo(t),(u=o.__c)&&u.__v!=t&&((t.__c=u).__v=t),P.__e(Z,t,o)}}else l=t.__e=ks(o.__e,t,o,r,i,s,a,c,p,e);return(u=P.diffed)&&u(t),l}function ht(e,t){if(e&&e.nodeType==8&&e.data.startsWith("$s"))for(var o=1;e=e.nextSibling;){if(e.nodeType==8){if(e.data.startsWith("$s"))o++;else if(e.data.startsWith("/$s")&&!--o)return e}t&&t.push(e)}}function qo(e){e&&(e.__c&&(e.__c.__g|=4),e.__k&&e.__k.some(qo))}function Go(e,t,o){for(var r=0;r<o.length;)io(o[r++],o[r++],o[r++]);P.__c&&P.__c(t,e),e.some(function(i){try{e=i.__h,i.__h=[],e.some(function(s){s.call(i)})}catch(s){P.__e(s,i.__v)}})}function ks(e,t,o,r,i,s,a,l,c,p){var u,f,g,d,m,_,b,h,x=o.props||bt,y=t.props,C=t.type;if(C=="svg"?i="http://www.w3.org/2000/svg":C=="math"?i="http://www.w3.org/1998/Math/MathML":i||(i="http://www.w3.org/1999/xhtml"),s){for(u=0;u<s.length;u++)if((m=s[u])&&(C?m.localName==C:m.nodeType==3)){e=m,s[u]=null;break}}if(!e){if(h=p.ownerDocument||document,!C)return h.createTextNode(y);e=h.createElementNS(i,C,y.is?y:p),l&&(P.__m&&P.__m(t,s),l=!1),s=null}if(C){if(p=C=="template"&&e.content||e,s=C=="textarea"&&y.defaultValue!=null?null:s&&zo.call(p.childNodes),!l&&s)for(x={},u=0;u<e.attributes.length;u++)x[(m=e.attributes[u]).name]=m.value;for(u in x)m=x[u],u=="dangerouslySetInnerHTML"?g=m:u=="children"||u in y||u=="value"&&"defaultValue"in y||u=="checked"&&"defaultChecked"in y||ut(e,u,null,m,i);for(u in y)m=y[u],u=="children"?d=m:u=="dangerouslySetInnerHTML"?f=m:u=="value"?_=m:u=="checked"?b=m:l&&typeof m!="function"||x[u]===m||ut(e,u,m,x[u],i);f?(l||g&&(f.__html==g.__html||f.__html==e.innerHTML)||(e.innerHTML=f.__html),t.__k=[]):(g&&(e.textContent=""),(C=="foreignObject"||i=="http://www.w3.org/1998/Math/MathML"&&xs.test(C))&&(i="http://www.w3.org/1999/xhtml"),Ko(p,d,t,o,r,i,s,a,s?s[0]:o.__k&&Ee(o,0),l,c),s&&s.some(Pe)),l&&C!="textarea"||(u="value",C=="progress"&&_==null?e.removeAttribute(u):_==null||_===e[u]&&(C!="progress"||_)||ut(e,u,_,x[u],i),u="checked",b!=null&&b!=e[u]&&ut(e,u,b,x[u],i))}else x===y||l&&e.data==y||(e.data=y);return e}function io(e,t,o,r){try{typeof e=="function"?t?t.__x=e(t)||1:r&&(r=r.__c||r.__e)&&(t=r.__x)&&(r.__x=null,typeof t=="function"?t():e(null)):e.current=t}catch(i){P.__e(i,o)}}function ao(e,t,o){var r,i,s,a;if(P.unmount&&P.unmount(e),!(r=e.ref)||r.current&&r.current!=e.__e||io(r,null,t,e),r=e.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){P.__e(l,t)}r.__P=r.__n=null}if(r=e.__k)for(a=0;a<r.length;a++)r[a]&&ao(r[a],t,typeof e.type!="function"||o&&!e.props.__P);o||((r=e.__c)&&(r=r.__z)&&(i=ht(r,s=[]))&&(r==e.__e&&s.some(Pe),Pe(i),Pe(r)),Pe(e.__e)),e.__e=e.__c=e.__=null}function Cs(e,t,o){return this.constructor(e,o)}function Xo(e,t){var o,r,i,s;P.__&&P.__(e,t),t.nodeType==9&&(t=t.documentElement),r=(o=e&&32&e.__u)?null:t.__k,t.__k=mt(v,{children:[e]}),i=[],s=[],so(t,t.__k,r||bt,bt,t.namespaceURI,r?null:t.firstChild?zo.call(t.childNodes):null,i,r?r.__e:t.firstChild,o,s),Go(i,t.__k,s),t.__k.props.children=null}function jo(e){function t(o){var r,i;return this.getChildContext||(r=new Set,(i={})[t.__c]=this,this.getChildContext=function(){return i},this.shouldComponentUpdate=function(s){this.props.value!=s.value&&r.forEach(function(a){a.__g|=4,no(a)})},this.sub=function(s){r.add(s);var a=s.componentWillUnmount;s.componentWillUnmount=function(){r.delete(s),a&&a.call(s)}}),o.children}return t.__c="__cC"+Ho++,t.__=e,t.Provider=(t.Consumer=function(o,r){return o.children(r)}).contextType=t,t}P={__e:function(e,t,o,r){for(var i,s,a;t=t.__;)if((i=t.__c)&&(t=i.__v)&&!(1&i.__g)){i.__g|=4;try{if((a=(s=i.constructor)&&s.getDerivedStateFromError)&&i.setState(s.getDerivedStateFromError(e)),i.componentDidCatch&&(i.componentDidCatch(e,r||{}),a=1),a&&8&i.__g)return void(i.__g|=2)}catch(l){e=l}}throw gt=0,e}},Do=0,_s=function(e){return e!=null&&e.constructor===Ye},ft.prototype.setState=function(e,t){var o=this.__s;o&&o!=this.state||(o=this.__s=Me({},this.state)),typeof e=="function"&&(e=e(Me({},o),this.props)),e&&(Me(o,e),this.__v&&(t&&this.__k.push(t),no(this)))},ft.prototype.forceUpdate=function(e){this.__v&&(this.__g|=4,e&&this.__h.push(e),no(this))},ft.prototype.render=v,ye=[],gt=0,Io=function(e,t){return e.__v.__b-t.__v.__b},dt=Symbol(),Bo=/(PointerCapture)$|Capture$/i,ro=0,oo={},Ho=0;var Zo=globalThis.document?.getElementById("modtime-report"),S=!!Zo,Rs;async function Yo(e,t){let{title:o,has_trace:r,answers:i}=await(Rs??=Ts(Zo.textContent));if(e==="recordings")return{folders:[],problems:[],default:o,recordings:[{id:o,run:"",worker:"",cycle:1,written_ms:0,version:"",has_trace:r}],has_diff:!!i.diff};let s=i[e]??(t.rows?null:i[`${e} ${t.module??""}`]);if(!s)throw new Error("This report has such figures only for the heaviest single modules.");if(s.error)throw new Error(s.error);return s}function Ts(e){let t=Uint8Array.from(atob(e),o=>o.charCodeAt(0));return new Response(new Blob([t]).stream().pipeThrough(new DecompressionStream("gzip"))).json()}var sn,q,Qo,lo=Object.is,Je=0,an=[],xt=[],z=P,Jo=z.__r,en=z.diffed,tn=z.__c,on=z.unmount;function et(e){var t=sn++;z.__h&&z.__h(q,t,Je||e),Je=0;var o=q.__H||(q.__H={__:[],__h:[]});return o.__[t]||(o.__[t]={})}function T(e){return Je=1,Ss(cn,e)}function Ss(e,t,o){var r,i=et(2);return i.t=e,i.__c||(i.__=[o?o(t):cn(void 0,t),function(s){var a=(i.__N||i.__)[0],l=i.t(a,s);lo(a,l)||(i.__N=[l,i.__[1]],i.__c.setState({}))}],i.__c=q,q.__f||(q.__f=!0,q.shouldComponentUpdate=(r=q.shouldComponentUpdate,function(s,a,l){var c=this.__H;if(!c)return!0;var p=!1,u=this.props!=s;if(c.__.some(function(g){g.__N&&(p=!0,lo(g.__[0],g.__N[0])||(u=!0))}),r){var f=r.call(this,s,a,l);return p?f||u:f}return!p||u}))),i.__}function D(e,t){var o=et(3);!z.__s&&po(o.__H,t)&&(o.__P=!0,o.__=e,o.u=t,q.__H.__h.push(o))}function Ne(e,t){var o=et(4);!z.__s&&po(o.__H,t)&&(o.__P=!1,o.__=e,o.u=t,q.__h.push(o))}function W(e){return Je=5,R(function(){return{current:e}},[])}function R(e,t){var o=et(7);return po(o.__H,t)&&(o.__=e(),o.__H=t),o.__}function tt(e,t){return Je=8,R(function(){return e},t)}function wt(e){var t=q.context[e.__c],o=et(9);return o.c=e,t?(o.__==null&&(o.__=!0,t.sub(q)),t.props.value):e.__}function ln(e){for(var t,o=[],r=function(){try{Qe(t)}catch(i){e?z.__e(i,{__:(t=t.__P)&&t.__v}):(t.__c=function(){throw i},o.push(t))}};t=xt.shift();)r();xt=o}function Ps(){var e;do for(ln(1);e=an.shift();){var t=e.__H;if(e.__P&&t)try{t.__h.some(Qe),t.__h.some(co),t.__h=[]}catch(o){t.__h=[],z.__e(o,e.__v)}}while(xt.length)}z.__k=ln,z.__r=function(e){Jo&&Jo(e);var t=e.__c,o=t.__H;o&&(q==t?t.__h=[]:(o.__h.some(Qe),o.__h.some(co)),o.__h=[],o.__.some(function(r){r.__N&&(r.__=r.__N),r.u=r.__N=void 0})),q=t,sn=0},z.diffed=function(e){en&&en(e);var t=e.__c;t&&t.__H&&(t.__H.__h.length&&rn(an.push(t)),t.__H.__.some(function(o){o.u&&(o.__H=o.u)})),q=null},z.__c=function(e,t){t.some(function(o){try{o.__h.some(Qe),o.__h=o.__h.filter(function(r){return!r.__||co(r)})}catch(r){o.__h=[function(){throw r}]}}),tn&&tn(e,t)},z.unmount=function(e){on&&on(e);var t,o,r=e.__c;r&&r.__H&&(r.__H.__.some(function(i){try{if(i.__P&&i.__c){if(o===void 0){for(o=e.__;o&&(!o.__c||!o.__c.__P);)o=o.__;o=o&&o.__c}i.__P=o,rn(xt.push(i))}else Qe(i)}catch(s){t=s}}),r.__H=void 0,t&&z.__e(t,r.__v))};var nn=typeof requestAnimationFrame=="function";function Ms(e){var t=function(){clearTimeout(o),nn&&cancelAnimationFrame(r),setTimeout(e)},o=setTimeout(t,35),r=nn&&requestAnimationFrame(t)}function rn(e){e!=1&&Qo==z.requestAnimationFrame||((Qo=z.requestAnimationFrame)||Ms)(Ps)}function Qe(e){var t=e.__c;typeof t=="function"&&(e.__c=void 0,t())}function co(e){e.__c=e.__()}function po(e,t){return!e||e.length!=t.length||t.some(function(o,r){return!lo(o,e[r])})}function cn(e,t){return typeof t=="function"?t(e):t}var O=["forward","backward","recompute","communication"],De=["host","device"];var Ie=["operator","range","optimizer","dataloader","runtime","kernel","copy"],yt=["kernel","copy"],pn=["name","shape","module","site"];var Es=["flops","host_us","device_us","counted_host_us","counted_device_us"];function un(e,t){return O.some(o=>e[o].flops===null)?null:hn(o=>fn(r=>(e[o][r]??0)/t))}function dn(e){return!e.length||e.includes(null)?null:hn(t=>mn(e.map(o=>o[t])))}function vt(e,t=O){return e&&mn(t.map(o=>e[o]))}function kt(e){let t=e?.counted_device_us?"device":"host",o=e?.[`${t}_us`];if(!e?.flops||!o)return null;let r=Math.min(e[`counted_${t}_us`]/o,1);return{clock:t,perSecond:1e6*e.flops/o,covered:r}}function mn(e){return fn(t=>e.reduce((o,r)=>o+r[t],0))}function fn(e){return Object.fromEntries(Es.map(t=>[t,e(t)]))}function hn(e){return Object.fromEntries(O.map(t=>[t,e(t)]))}var he=[...O,"total","self","calls","parameters","flops","rate","covered"],V="outside:",Ct=Object.fromEntries(he.map(e=>[e,null]));function gn(e,t){let o=[],r=new Map;for(let[i,s]of e.modules.entries()){let a=un(s,e.steps.length),l={key:s.path,kind:"module",label:s.name,path:s.path,className:s.class,members:[i],figures:{...Ns(s,t,e.steps.length),...xn(a)},work:a,reasons:s.reasons,children:[],parts:_n(s.path,s.parts,t,e.steps.length)};r.set(s.path,l),(r.get(s.parent)?.children??o).push(l)}return o}function bn(e,t){let o=(a,l,c,p=[])=>({key:V+a,kind:"outside",label:l,path:l,className:null,members:[],figures:{...Ct,...c},work:null,reasons:{},children:p}),r=e.steps.length,i=e.outside.map(a=>({...o(a.name,a.name,{total:(a[`${t}_us`]??0)/r,flops:a.flops&&a.flops/r}),parts:_n(V+a.name,a.parts,t,r)})).filter(a=>a.figures.total),s=a=>ot(i.map(l=>l.figures[a]));return o("","Outside modules",{total:s("total")??0,flops:s("flops")},i)}function nt(e,t){return`${e}[${t}]`}function Rt(e){return e.map(t=>({...t,children:[...t.parts??[],...Rt(t.children)]}))}function ce(e){return e.figures.total!==null}function Tt(e,t){return(e.total[`${t}_us`]??0)/e.steps.length}function ve(e){let t={...Ct};for(let o of he)t[o]=ot(e.map(r=>r.figures[o]));return{...t,...xn(rt(e))}}function rt(e){return dn(e.filter(ce).map(t=>t.work))}function St(e){let t=O.filter(r=>e.every(i=>i.reasons[r])),o=e.find(r=>!r.reasons.forward)??e[0];return Object.fromEntries(t.map(r=>[r,o?.reasons[r]]))}function Oe(e,t){for(let o of e)t(o)!==!1&&Oe(o.children,t)}function pe(e,t){for(let o of e){if(o.key===t)return[o];let r=pe(o.children,t);if(r.length)return[o,...r]}return[]}function Ns(e,t,o){let r=s=>s===null?null:s/o,i=s=>r(e[s][`${t}_us`]);return{...Ct,forward:i("forward"),backward:i("backward"),recompute:i("recompute"),communication:i("communication"),total:ot(O.map(i)),self:r(ot(O.map(s=>e[s][`${t}_self_us`]))),calls:r(e.calls),parameters:e.parameters}}function _n(e,t,o,r){return t.map((s,a)=>{let l=O.map(c=>[c,(s[c][`${o}_us`]??0)/r]);return{key:nt(e,a),kind:"part",label:s.label,path:s.modules.length?`fused: ${s.modules.join(", ")}`:s.label,className:null,members:[],figures:{...Ct,...Object.fromEntries(l),total:ot(l.map(([,c])=>c))},work:null,reasons:{},children:[]}}).filter(s=>s.figures.total)}function xn(e){let t=vt(e),o=kt(t);return{flops:t&&t.flops,rate:o&&o.perSecond,covered:o&&100*o.covered}}function ot(e){let t=null;for(let o of e)o!==null&&(t=(t??0)+o);return t}var wn="",yn={rows:new Map,subtrees:new Map};function Pt(e,t,o){let r=new Map(e.rows);for(let i of t)r.set(i.key,o);return{...e,rows:r}}function vn(e,t,o){let[r,i]=[new Map(e.rows),new Map(e.subtrees)];return Oe([t],s=>{r.delete(s.key),i.delete(s.key)}),{rows:r,subtrees:i.set(t.key,o)}}function kn(e){return{rows:new Map,subtrees:new Map([[wn,e]])}}function uo(e){let t=r=>r.figures.total??0;if(!e.length)return[];let o=e.reduce((r,i)=>t(i)>t(r)?i:r);return[o.key,...t(o)?uo(o.children):[]]}function Cn(e,t,o){let r=[],i=(s,a,l)=>s.forEach((c,p)=>{let u=t.subtrees.get(c.key)??l,f=t.rows.get(c.key)??u??o.has(c.key),g={node:c,level:(a?.level??0)+1,position:p+1,siblings:s.length,isOpen:f&&c.children.length>0,parent:a};r.push(g),g.isOpen&&i(c.children,g,u)});return i(e,void 0,t.subtrees.get(wn)),r}function Mt({rows:e,subtrees:t}){let o=(r,i,s)=>[...r].map(([a,l])=>`${l?i:s}:${a.replace(/[%,]/g,encodeURIComponent)}`);return[...o(t,"O","C"),...o(e,"o","c")].join(",")}function Et(e){let[t,o]=[new Map,new Map];for(let r of e.split(",").filter(i=>/^[oc]:/i.test(i))){let i=r.slice(2).replace(/%25|%2C/g,decodeURIComponent);(/^[oc]/.test(r)?t:o).set(i,/^o/i.test(r))}return{rows:t,subtrees:o}}function Rn(e,t){let o={headings:[],lanes:[],height:38};for(let{label:r,module_lanes:i,call_lanes:s}of e){let a=t.has(r);o.headings.push({label:r,top:o.height,isClosed:a}),o.height+=24;for(let l=0;l<i+s;l++){let c=!a||l===i;l&&l===i&&!a&&(o.height+=4),o.lanes.push({top:o.height,isModules:l<i,isShown:c}),a||(o.height+=17)}a&&(o.height+=17),o.height+=4}return o}function Tn([e,t],o,r,i){let s=Math.max((t-e)*o,.05),a=e+(t-e-s)*r;return Ot([a,a+s],i)}function Sn([e,t],o,r){let i=(t-e)*o;return Ot([e+i,t+i],r)}function te([e,t],o){let r=Math.max((t-e)*o,(.05-t+e)/2);return[e-r,t+r]}function Nt([e,t],o){let r=(t-e)*110/o,i=Math.floor(Math.log10(r)),s=[1,2,5,10].map(c=>c*10**i).find(c=>c>=r);if(!s||!Number.isFinite(s))return[];let a=Math.max(3-Math.floor(Math.log10(s)+1e-9),0),l=Math.max(Math.ceil(e/s),0);return Array.from({length:Math.max(Math.floor(t/s)-l+1,0)},(c,p)=>{let u=(l+p)*s;return{us:u,label:`${(u/1e3).toFixed(a)} ms`}})}function Pn(e){let[t=NaN,o=NaN]=e.split(",").map(Number);return Math.abs(t)<1e14&&o<1e14&&t<o?[t,o]:null}function Ot([e,t],[o,r]){let i=Math.min(t-e,r-o),s=Math.min(Math.max(e,o),r-i);return[s,s+i]}var fo=["tree","overview","ops","kernels","calls","memory","flame","timeline","diff","ranks"],Os=["modules","live","operators"];function Mn(e,t){let o=(...r)=>r.some(i=>i in t&&t[i]!==e[i]);return{...e,...o("page","memoryTable")&&{filter:"",tableSort:""},...o("selected","phase")&&{offset:0},..."steps"in t&&{offset:0,range:null,moment:null},...e.recording&&o("recording")&&{device:""},...t}}function Be(e){return{selected:e,page:"tree",search:"",focus:"",fold:!1}}var mo="p.modtime.";function ho(e){let t=new URLSearchParams(e.replace(/^#/,"")),o=l=>t.get(mo+l)??"",r=(l,c)=>l.find(p=>p===o(c)),i=l=>Ie.filter(c=>o(l).split(",").includes(c)),s=l=>/^\d{1,13}(\.\d+)?$/.test(o(l))?Number(o(l)):null,a=r(he,"sort");return{recording:o("recording"),steps:o("steps"),clock:r(De,"clock")??null,sort:a?{by:a,ascending:o("order")==="ascending"}:null,search:o("search"),focus:o("focus"),byClass:o("group")==="class",fold:o("fold")==="1",expansion:Et(o("open")),searchExpansion:Et(o("searchOpen")),classExpansion:Et(o("classOpen")),selected:o("selected"),phase:r(O,"phase")??null,page:r(fo,"view")??"tree",hidesDetails:o("details")==="0",groupBy:r(pn,"groupBy")??"name",kinds:i("kinds"),callKinds:i("callKinds"),filter:o("filter"),tableSort:o("tableSort"),offset:Math.floor(s("offset")??0),range:Pn(o("range")),base:o("base"),device:o("device"),memoryTable:r(Os,"memory")??"modules",moment:s("moment"),peak:s("peak")||null}}function En(e,t){let o={recording:t.recording,steps:t.steps,clock:t.clock,sort:t.sort?.by,order:t.sort?.ascending&&"ascending",search:t.search,focus:t.focus,group:t.byClass&&"class",fold:t.fold&&"1",open:Mt(t.expansion),searchOpen:Mt(t.searchExpansion),classOpen:Mt(t.classExpansion),selected:t.selected,phase:t.phase,view:t.page!=="tree"&&t.page,details:t.hidesDetails&&"0",groupBy:t.groupBy!=="name"&&t.groupBy,kinds:t.kinds.join(),callKinds:t.callKinds.join(),filter:t.filter,tableSort:t.tableSort,offset:t.offset>0&&String(t.offset),range:t.range?.map(s=>s.toFixed(3)).join(),base:t.base,device:t.device,memory:t.memoryTable!=="modules"&&t.memoryTable,moment:t.moment?.toFixed(3),peak:t.peak?.toString()},r=(e.slice(1)||"modtime").split("&").filter(s=>!s.startsWith(mo)),i=Object.entries(o).flatMap(([s,a])=>a?[new URLSearchParams({[mo+s]:a}).toString().replaceAll("+","%20")]:[]);return`#${[...r,...i].join("&")}`}var ue=S?window:window.parent,As=300,Nn=-1/0;function On(){if(S){let o=matchMedia("(prefers-color-scheme: dark)");return o.onchange=()=>document.documentElement.classList.toggle("dark",o.matches),void document.documentElement.classList.toggle("dark",o.matches)}let{body:e}=ue.document,t=()=>{document.documentElement.classList.toggle("dark",e.classList.contains("dark-mode"))};new MutationObserver(t).observe(e,{attributeFilter:["class"]}),t()}function An(){let[e,t]=T(0),o=tt(()=>t(r=>r+1),[]);return D(()=>{Object.assign(window.frameElement??{},{reload:o})},[]),[e,o]}function Ln(){let[e,t]=T(()=>ho(ue.location.hash));return D(()=>{let o=({newURL:r})=>st()&&t(ho(new URL(r).hash));return ue.addEventListener("hashchange",o),()=>ue.removeEventListener("hashchange",o)},[]),D(()=>{let r=setTimeout(()=>{if(!st()||ue.location.protocol==="about:")return;let{history:i,location:s}=ue,a=En(s.hash,e);i.replaceState(i.state,"",s.pathname+s.search+a),Nn=performance.now()},Nn+As-performance.now());return()=>clearTimeout(r)},[e]),[e,tt(o=>t(r=>Mn(r,o)),[])]}function st(){return S||/^#?(modtime)?(&|$)/.test(ue.location.hash)}function $n(e){D(()=>{let t=o=>{o.target.matches("body, [role=tab]")&&st()&&e(o)};return window.addEventListener("keydown",e),ue!==window&&ue.addEventListener("keydown",t),()=>{window.removeEventListener("keydown",e),ue.removeEventListener("keydown",t)}},[e])}var Fn=`:root {
  color-scheme: light;
  --background: #ffffff;
  --surface: #f6f7f9;
  --hover: #f0f2f5;
  --selected: #e4eefb;
  --line: #e2e5ea;
  --border: #c9ced6;
  --text: #1c2128;
  --muted: #555e6b;
  --accent: #1760b8;
  --danger: #b3261e;
  --success: #106b4f;
  --hot: #e5484d;
  --mark: #ffe58a;
  --forward: #3d86dd;
  --backward: #ef8427;
  --recompute: #9a6fdc;
  --communication: #21a583;
  --outside: #a3abb7;
  --data: #e2b52c;
  --optimizer: #d9679b;
  --compute: #4b5f7d;
  --shadow: 0 6px 24px rgb(0 0 0 / 16%);
  --mono: ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace;
}
:root.dark {
  color-scheme: dark;
  --background: #303030;
  --surface: #383838;
  --hover: #3c3c3c;
  --selected: #31435a;
  --line: #454545;
  --border: #5e5e5e;
  --text: #f0f0f0;
  --muted: #c0c3c8;
  --accent: #94c2ff;
  --danger: #ffb4ab;
  --success: #7fdcbc;
  --hot: #e5484d;
  --mark: #6e5a12;
  --forward: #5a9cea;
  --backward: #f29444;
  --recompute: #b08ce8;
  --communication: #3bbd9b;
  --outside: #858b94;
  --data: #e0bb4a;
  --optimizer: #e482ae;
  --compute: #a9bcd9;
  --shadow: 0 6px 24px rgb(0 0 0 / 50%);
}
* {
  box-sizing: border-box;
}
html,
body,
main {
  height: 100%;
  margin: 0;
}
body {
  background: var(--background);
  color: var(--text);
  font:
    13px/1.4 Roboto,
    system-ui,
    sans-serif;
  font-variant-numeric: tabular-nums;
}
h1,
h2,
h3,
p,
ul,
dl,
dd {
  margin: 0;
  padding: 0;
}
b,
strong {
  font-weight: 500;
}
ul {
  list-style: none;
}
button,
input,
select {
  color: inherit;
  font: inherit;
}
button {
  padding: 0;
  border: 0;
  background: none;
  cursor: pointer;
}
button:disabled {
  cursor: default;
  opacity: 0.45;
}
code,
pre,
kbd {
  font: 12px/1.6 var(--mono);
}
kbd {
  min-width: 20px;
  padding: 0 5px;
  border: 1px solid var(--border);
  border-radius: 4px;
  color: var(--muted);
  font-size: 11px;
  text-align: center;
}
mark {
  border-radius: 2px;
  background: var(--mark);
  color: var(--text);
}
:focus-visible {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentColor;
  stroke-linecap: round;
  stroke-linejoin: round;
  stroke-width: 1.4;
}
.unseen {
  position: absolute;
  clip-path: inset(50%);
}
.spacer {
  flex: 1;
}
.unit,
.zero {
  color: var(--muted);
}
.forward {
  --colour: var(--forward);
}
.backward {
  --colour: var(--backward);
}
.recompute {
  --colour: var(--recompute);
}
.communication {
  --colour: var(--communication);
}
.data {
  --colour: var(--data);
}
.optimizer {
  --colour: var(--optimizer);
}
.compute {
  --colour: var(--compute);
}
.copy {
  --colour: var(--recompute);
}
.before_recording {
  --colour: var(--border);
}
.idle {
  --colour: var(--line);
}
.outside,
.other,
.self {
  --colour: var(--outside);
}
.phase-bar {
  display: flex;
  height: 8px;
  overflow: hidden;
  border-radius: 2px;
}
.phase-bar > span {
  background: var(--colour);
}
`;var Dn=`.canvas {
  position: relative;
  flex: 1;
  min-height: 120px;
  border-top: 1px solid var(--line);
}
.canvas > [role="application"] {
  position: absolute;
  inset: 0;
  overflow: hidden auto;
}
/* A canvas is busy for as long as it is dragged, so it must not fade. */
.canvas[aria-busy="true"]::after {
  content: "";
  position: absolute;
  inset: -2px 0 auto;
  height: 3px;
  background: repeating-linear-gradient(to right, var(--accent) 0 24px, transparent 0 40px);
  animation: appear 0s 250ms backwards;
  pointer-events: none;
}
.canvas canvas {
  position: sticky;
  top: 0;
  display: block;
  touch-action: pan-y;
}
.hover {
  position: absolute;
  max-width: 45%;
  padding: 6px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  overflow-wrap: anywhere;
  pointer-events: none;
}
.hover b {
  display: block;
}
/* Its height is fixed, so that picking a box does not move the others. */
.picked {
  align-content: center;
  height: 76px;
  overflow: auto;
}
.picked code {
  flex-basis: 100%;
  max-height: 36px;
  overflow: auto;
  line-height: 18px;
  overflow-wrap: anywhere;
}
.picked .button,
.finding .button {
  height: 26px;
  border: 1px solid var(--border);
}

.step-bars {
  display: grid;
  gap: 6px;
}
.step-bars b {
  color: var(--text);
}
.bars {
  display: flex;
  gap: min(4px, 0.2%);
  height: var(--bars-height, 130px);
}
.bars button {
  display: flex;
  flex: 1;
  align-items: end;
  min-width: 0;
}
.bars button:hover {
  background: var(--hover);
}
.bars .outlier {
  box-shadow: 0 3px var(--danger);
  color: var(--danger);
}
.stack {
  display: flex;
  flex-direction: column-reverse;
  width: 100%;
  height: max(var(--share) * 100%, 1px);
  overflow: hidden;
  border-radius: 2px;
}
.stack > span {
  background: var(--colour);
}
.bars.rows {
  display: grid;
  grid-template-columns: auto 1fr auto;
  gap: 0 10px;
  height: auto;
}
.rows button {
  display: grid;
  grid-column: span 3;
  grid-template-columns: subgrid;
  align-items: center;
  height: 24px;
  box-shadow: none;
  text-align: left;
  white-space: nowrap;
}
.rows .outlier {
  box-shadow: none;
}
.rows .stack {
  flex-direction: row;
  width: calc(var(--share) * 100%);
  height: 14px;
}
.rows .quantity {
  text-align: right;
}
.step-bars .legend {
  margin: 0;
}
.figures {
  display: grid;
  grid-template-columns: 74px 1fr;
  gap: 2px 8px;
}
.figures dt {
  color: var(--muted);
}

.overview {
  flex: 1;
  overflow: auto;
}
.columns {
  display: grid;
  grid-template-columns: repeat(auto-fit, minmax(min(440px, 100%), 1fr));
  align-items: start;
  gap: 28px 48px;
  max-width: 1500px;
  padding: 18px 20px;
}
.columns > div {
  display: grid;
  gap: 28px;
}
.columns section {
  display: grid;
  gap: 8px;
}
.columns h2 {
  font-size: 15px;
  font-weight: 500;
}
.columns .phase-bar {
  height: 14px;
}
.columns .legend {
  margin: 0;
}
.columns .notes,
.detail .notes {
  padding: 4px 0 0;
}
.finding {
  display: grid;
  gap: 6px;
  margin-bottom: 12px;
  padding: 12px 16px;
  border: 1px solid var(--line);
  border-left: 3px solid var(--data);
  border-radius: 6px;
  overflow-wrap: anywhere;
}
.finding :is(header, footer) {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 4px 12px;
}
.finding h3 {
  flex: 1 1 auto;
  font-size: 14px;
  font-weight: 500;
}

.memory-chart {
  display: flex;
  flex: none;
  flex-direction: column;
  height: clamp(170px, 32vh, 340px);
}
.memory-chart .legend {
  margin: 2px 20px 8px;
}
`;var In=`.slower {
  color: var(--danger);
}
.faster {
  color: var(--success);
}
select.wide {
  max-width: min(560px, 70vw);
}
.headline {
  display: grid;
  flex: none;
  gap: 6px;
  padding: 4px 20px 8px;
  overflow-wrap: anywhere;
}
.answer > .headline:first-child {
  padding-top: 8px;
}
.measures {
  display: flex;
  flex-wrap: wrap;
  gap: 0 40px;
  font-size: 18px;
}
.measures .hint:not([title]) {
  font-size: 13px;
}
.headline ol {
  display: grid;
  grid-template-columns: auto 1fr;
  gap: 2px 16px;
  margin: 0;
  padding: 0;
}
.headline li {
  display: grid;
  grid-column: span 2;
  grid-template-columns: subgrid;
}
.headline .button {
  height: 26px;
  margin-left: 8px;
  border: 1px solid var(--border);
  color: var(--text);
}

.ranks {
  padding: 12px 0 24px;
  overflow: auto;
}
.ranks h2 {
  font-size: 15px;
  font-weight: 500;
}
.ranks > h2,
.ranks > section:not(.headline) > h2 {
  padding: 18px 20px 6px;
}
.ranks h2 .hint {
  margin-left: 8px;
  font-size: 13px;
  font-weight: 400;
}
.ranks .table {
  min-height: 0;
  max-height: 320px;
}
.ranks .table thead th:first-child {
  width: auto;
}
.heat-map {
  display: grid;
  grid-template-columns: fit-content(28%) 1fr;
  gap: 12px;
  padding: 0 20px;
}
.heat-map ol {
  min-width: 0;
  margin: 0;
  padding: var(--ruler) 0 0;
  list-style: none;
}
.heat-map li {
  display: flex;
  justify-content: flex-end;
  height: var(--row);
  overflow: hidden;
  white-space: nowrap;
}
.heat-map .canvas {
  min-height: 0;
  border: 0;
}
.heat-map .hover {
  z-index: 4;
}
`;var Bn=`.button {
  display: inline-flex;
  flex: none;
  align-items: center;
  gap: 6px;
  height: 30px;
  padding: 0 10px;
  border-radius: 6px;
  white-space: nowrap;
}
.button .icon {
  color: var(--muted);
}
a.button {
  color: inherit;
  text-decoration: none;
}
.button:hover:not(:disabled) {
  background: var(--hover);
}
.button[aria-pressed="true"]:enabled,
.button[aria-pressed="true"] .icon,
.switch [aria-pressed="true"] {
  background: var(--selected);
  color: var(--accent);
}
.link {
  color: var(--accent);
  text-align: left;
}
.link:hover {
  text-decoration: underline;
}
.divider {
  height: 18px;
  margin: 0 6px;
  border-left: 1px solid var(--line);
}

.picker {
  display: flex;
  align-items: center;
  gap: 8px;
}
.picker > label {
  color: var(--muted);
}
select,
.select {
  min-width: 64px;
  max-width: 260px;
  height: 30px;
  padding: 0 26px 0 10px;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  appearance: none;
  background: var(--background) no-repeat right 6px center / 16px;
  background-image: url("data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 16'%3E%3Cpath d='M5 6.5l3 3 3-3' fill='none' stroke='%23888f99' stroke-width='1.5'/%3E%3C/svg%3E");
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
  cursor: pointer;
}
#step-list,
dialog {
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--background);
  box-shadow: var(--shadow);
  color: inherit;
}
#step-list {
  width: 180px;
  max-height: 60vh;
  margin: 0;
  padding: 6px;
}
#step-list > div {
  display: flex;
  padding: 0 10px 0 6px;
  border-radius: 6px;
}
#step-list > div:hover {
  background: var(--hover);
}
#step-list label {
  display: flex;
  flex: 1;
  align-items: center;
  gap: 6px;
  height: 28px;
  accent-color: var(--accent);
}

.switch {
  display: flex;
  overflow: hidden;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: var(--background);
}
.switch button {
  height: 28px;
  padding: 0 14px;
  font-weight: 500;
}

.search {
  display: flex;
  align-items: center;
  gap: 6px;
  width: 280px;
  height: 30px;
  margin-right: 8px;
  padding: 0 6px 0 8px;
  border: 1px solid var(--border);
  border-radius: 6px;
  color: var(--muted);
  white-space: nowrap;
}
.search:focus-within {
  outline: 2px solid var(--accent);
  outline-offset: -1px;
}
.search input {
  flex: 1;
  min-width: 0;
  border: 0;
  outline: 0;
  background: none;
  color: var(--text);
}
.search ::placeholder {
  color: var(--muted);
}

dialog[open] {
  display: grid;
  grid-template-columns: 340px minmax(260px, 440px);
  gap: 32px;
  padding: 22px 28px;
}
dialog::backdrop {
  background: rgb(0 0 0 / 35%);
}
dialog form {
  position: absolute;
  top: 12px;
  right: 12px;
}
dialog h2 {
  margin-bottom: 10px;
  font-size: 15px;
  font-weight: 500;
}
dialog p,
dialog dd {
  color: var(--muted);
}
dialog p {
  margin-bottom: 8px;
}
dialog dl > div {
  display: grid;
  grid-template-columns: 100px 1fr;
  padding: 3px 0;
}
dialog dt {
  display: flex;
  align-items: start;
  gap: 4px;
}

progress {
  width: 160px;
  height: 6px;
  overflow: hidden;
  border: 0;
  border-radius: 3px;
  appearance: none;
  background: var(--line);
}
.loading progress {
  width: 320px;
}
progress::-webkit-progress-bar {
  background: none;
}
progress::-webkit-progress-value {
  background: var(--forward);
  transition: width 400ms linear;
}
progress::-moz-progress-bar {
  background: var(--forward);
}
`;var Hn=`.tree-and-detail {
  display: flex;
  flex: 1;
  min-height: 120px;
}
.tree {
  display: flex;
  flex: 1;
  min-width: 0;
  container-type: inline-size;
}
.detail {
  display: flex;
  flex: none;
  flex-direction: column;
  gap: 6px;
  width: clamp(280px, 25%, 440px);
  padding: 2px 16px 16px;
  overflow: auto;
  border: solid var(--line);
  border-width: 1px 0 0 1px;
  overflow-wrap: anywhere;
}
.detail > *,
.detail .answer {
  flex: none;
}
.detail header {
  display: flex;
  align-items: center;
  margin-right: -10px;
}
.detail h2 {
  flex: 1;
  font-size: 15px;
  font-weight: 500;
}
.detail h3 {
  margin-top: 12px;
  font-size: 13px;
  font-weight: 500;
}
.detail code {
  display: block;
  color: var(--muted);
  font-size: 11px;
  white-space: pre-wrap;
}
.detail .bars {
  --bars-height: 56px;
}
.detail .legend {
  gap: 2px 14px;
}
.causes {
  display: grid;
  gap: 4px;
}
.causes h3 {
  margin-top: 16px;
  padding-bottom: 3px;
  border-bottom: 2px solid var(--colour);
}
.causes table {
  width: 100%;
  border-spacing: 0 1px;
  font-size: 12px;
}
.causes caption {
  padding: 2px 0;
  color: var(--muted);
  text-align: left;
}
.causes caption .link {
  float: right;
}
.causes th {
  width: 100%;
  max-width: 0;
  padding: 1px 4px;
  overflow: hidden;
  background: linear-gradient(
    to right,
    color-mix(in srgb, var(--colour) 22%, transparent) calc(var(--share) * 100%),
    transparent 0
  );
  font-weight: 400;
  text-align: left;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.causes td {
  padding-left: 8px;
  text-align: right;
  white-space: nowrap;
}
.causes td:last-child {
  min-width: 58px;
}
:is(.detail, .columns) .notice {
  padding: 20px 0;
  font-size: 13px;
}
:is(.detail, .columns) .notice .title {
  font-size: 13px;
}
.detail .loading progress {
  width: 100%;
}
@media (width < 1000px) {
  .tree-and-detail {
    flex-direction: column;
  }
  .tree-and-detail:has(.detail) {
    min-height: 560px;
  }
  .tree {
    min-height: 0;
  }
  .detail {
    width: auto;
    height: 260px;
  }
}
`;var Un=`.grid {
  --time-width: minmax(116px, 0.3fr);
  --forward-width: var(--time-width);
  --backward-width: var(--time-width);
  --recompute-width: var(--time-width);
  --communication-width: var(--time-width);
  --total-width: 84px;
  --self-width: var(--time-width);
  --share-width: minmax(120px, 0.42fr);
  --calls-width: 56px;
  --parameters-width: 76px;
  --flops-width: 68px;
  --rate-width: 68px;
  --covered-width: 68px;
  --utilisation-width: 68px;
  --indent: 16px;
  display: grid;
  flex: 1;
  grid-template-columns: minmax(min-content, 1fr);
  grid-template-rows: 32px max-content 32px;
  min-height: 120px;
  overflow: auto;
  overflow-anchor: none;
  border-top: 1px solid var(--line);
}
.grid[aria-activedescendant]:focus-visible {
  outline: 0;
}
.body {
  position: relative;
}
.row {
  display: grid;
  grid-template-columns: minmax(240px, 1fr) var(--columns);
  padding-right: 12px;
  background: var(--background);
}
/* Names stay in sight when a narrow window scrolls sideways. */
.row .cell.name {
  position: sticky;
  left: 0;
  z-index: 1;
  border-left: 12px solid transparent;
  background: inherit;
}
.body .row {
  position: absolute;
  inset-inline: 0;
  height: var(--row-height);
  cursor: default;
  user-select: none;
}
.body .row:hover {
  background: var(--hover);
}
.body .row[aria-selected="true"] {
  background: var(--selected);
}
.grid:focus .row[aria-selected="true"] .name {
  border-image: linear-gradient(to right, var(--accent) 3px, transparent 0) 0 0 0 12 / 0 0 0 12px;
}
.row.kind-outside[aria-level="1"]:not([aria-posinset="1"]) {
  border-top: 1px solid var(--line);
}
.header,
.footer {
  position: sticky;
  z-index: 2;
  font-weight: 500;
}
.header {
  top: 0;
  z-index: 3;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
}
.footer {
  bottom: 0;
  border-top: 1px solid var(--border);
}

.cell {
  position: relative;
  display: flex;
  align-items: center;
  justify-content: flex-end;
  min-width: 0;
  padding: 0 8px;
  white-space: nowrap;
}
.cell:is(.name, .share, .self, .forward, .backward, .recompute, .communication) {
  justify-content: flex-start;
}
.cell.total {
  padding-right: 16px;
  font-weight: 500;
}
.cell.calls,
.cell.parameters,
.cell.covered,
.cell.reason,
.never-ran {
  color: var(--muted);
}
.cell.reason {
  font-size: 12px;
  font-style: italic;
}
.kind-part .label {
  color: var(--muted);
  font-style: italic;
}
.cell.spanning {
  justify-content: flex-start;
}
.cell .quantity {
  flex: none;
  min-width: 58px;
  text-align: right;
}
.cell .unit {
  display: inline-block;
  width: 17px;
  text-align: left;
  font-size: 12px;
  font-weight: 400;
}
.cell:is(.parameters, .flops, .rate) .quantity {
  min-width: 0;
}
.cell:is(.parameters, .flops, .rate) .unit {
  width: 11px;
}
.fill {
  width: calc(var(--share) * (100% - 64px));
  height: 8px;
  margin-left: 6px;
  border-radius: 2px;
  background: var(--colour);
}
.percentage {
  flex: none;
  width: 44px;
  text-align: right;
}
.cell .phase-bar {
  flex: 1;
  margin-left: 10px;
}

.body .name {
  padding-left: 0;
  overflow: hidden;
}
/* One guide line for each ancestor. */
.body .name::before {
  content: "";
  flex: none;
  align-self: stretch;
  width: min(var(--depth) * var(--indent), 60%);
  background: linear-gradient(to right, transparent 12px, var(--line) 0 13px, transparent 0) 0 0 /
    var(--indent);
}
.twisty {
  display: grid;
  flex: none;
  align-self: stretch;
  place-items: center;
  width: 25px;
  color: var(--muted);
}
[aria-expanded] .twisty {
  cursor: pointer;
}
[aria-expanded="true"] .icon-chevron {
  rotate: 90deg;
}
.label,
.class-name {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: pre;
}
[aria-expanded] .label {
  font-weight: 500;
}
.class-name {
  flex-shrink: 1000;
  margin-left: 8px;
  color: var(--muted);
  font-size: 12px;
}
.count {
  margin-left: 8px;
  padding: 0 6px;
  border: 1px solid var(--line);
  border-radius: 9px;
  color: var(--muted);
  font-size: 11px;
}

.header button {
  display: flex;
  align-items: center;
  justify-content: flex-end;
  gap: 3px;
  height: 100%;
}
.header :is(.self, .forward, .backward, .recompute, .communication) button {
  min-width: 58px;
}
.header button:hover,
.header [aria-sort] {
  color: var(--text);
}
.header .icon {
  order: 1;
  width: 13px;
  margin-right: -16px;
}
[aria-sort="ascending"] .icon {
  rotate: 180deg;
}
[role="tooltip"] {
  position: absolute;
  top: calc(100% + 4px);
  right: 0;
  width: max-content;
  max-width: 280px;
  padding: 7px 10px;
  border-radius: 6px;
  background: var(--text);
  color: var(--background);
  font-size: 12px;
  font-weight: 400;
  white-space: normal;
  visibility: hidden;
}
.name [role="tooltip"],
.share [role="tooltip"] {
  right: auto;
  left: 0;
}
button:is(:hover, :focus-visible) + [role="tooltip"] {
  visibility: visible;
  transition: visibility 0s 300ms;
}

/* A chosen phase is what the other views are about, so its cell in the selected row is marked. */
[data-phase="forward"] [aria-selected="true"] .forward,
[data-phase="backward"] [aria-selected="true"] .backward,
[data-phase="recompute"] [aria-selected="true"] .recompute,
[data-phase="communication"] [aria-selected="true"] .communication {
  box-shadow: inset 0 -2px var(--colour);
}

/* The bars give way when the figures need the room. */
@container (width < 940px) {
  .grid {
    --time-width: minmax(76px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .fill,
  .cell .phase-bar {
    display: none;
  }
  .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
@container (width < 1160px) {
  .grid.wide {
    --time-width: minmax(80px, 0.1fr);
    --communication-width: 108px;
    --share-width: 96px;
  }
  .wide .fill,
  .wide .cell .phase-bar {
    display: none;
  }
  .wide .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
@container (width < 1440px) {
  .grid.wider {
    --time-width: minmax(80px, 0.1fr);
    --communication-width: 108px;
  }
  .wider .fill {
    display: none;
  }
  .wider .cell.reason {
    white-space: normal;
    line-height: 1;
  }
}
`;var zn=`.recording {
  display: flex;
  flex-direction: column;
  height: 100%;
}
.top-bar,
.toolbar,
.trail,
.notes,
.selection-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  padding: 8px 20px;
}
.top-bar {
  gap: 8px 20px;
  border-bottom: 1px solid var(--line);
  background: var(--surface);
}
.view-bar {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  gap: 0 10px;
  padding: 0 20px 0 8px;
  border-bottom: 1px solid var(--line);
}
.view-bar nav button {
  height: 42px;
  padding: 0 12px;
  color: var(--muted);
  font-weight: 500;
}
.view-bar nav button:hover {
  color: var(--text);
}
.view-bar nav [aria-current] {
  box-shadow: inset 0 -2px var(--accent);
  color: var(--text);
}
.subject {
  display: flex;
  flex: 1 1 160px;
  justify-content: flex-end;
  min-width: 0;
}
.chip {
  display: flex;
  align-items: center;
  min-width: 0;
  height: 30px;
  padding-left: 10px;
  border-radius: 6px;
}
.chip,
select.is-set {
  background-color: var(--selected);
  color: var(--accent);
}
.chip > span {
  overflow: hidden;
  direction: rtl;
  text-overflow: ellipsis;
  white-space: nowrap;
}
.chip button {
  display: flex;
  padding: 7px;
}
.warning {
  color: var(--danger);
}

.step-summary {
  display: grid;
  grid-template-columns: minmax(280px, auto) 1fr;
  align-items: center;
  gap: 18px;
  padding: 14px 20px 6px;
}
.step-summary h1 {
  font-size: 26px;
  font-weight: 500;
  line-height: 1.2;
}
.step-summary h1 .unit {
  font-size: 16px;
}
.step-summary small {
  display: block;
  color: var(--muted);
  font-size: 13px;
  font-weight: 400;
}
.step-summary .phase-bar {
  gap: 2px;
  height: 12px;
  margin-top: 8px;
  border-radius: 4px;
}
.legend {
  display: flex;
  flex-wrap: wrap;
  gap: 2px 22px;
  margin-top: 9px;
  color: var(--muted);
}
.swatch::before {
  content: "";
  display: inline-block;
  width: 9px;
  height: 9px;
  margin-right: 7px;
  border-radius: 2px;
  background: var(--colour);
}
.legend .quantity {
  margin-left: 2px;
  color: var(--text);
  font-weight: 500;
}

.notes {
  gap: 2px 24px;
  padding-block: 6px 0;
  color: var(--muted);
}
.notes li {
  display: flex;
  gap: 6px;
  overflow-wrap: anywhere;
}
.notes .icon {
  margin-top: 1px;
}
.toolbar {
  gap: 4px 2px;
  padding-block: 10px;
}
.trail {
  padding-top: 0;
}
.trail button + button::before {
  content: "\u203A" / "";
  display: inline-block;
  margin: 0 8px;
  color: var(--muted);
}
.trail [aria-current] {
  color: var(--text);
  font-weight: 500;
}
.selection-bar {
  flex: none;
  min-height: 39px;
  padding-block: 4px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.selection-bar code {
  flex: 1;
  overflow-wrap: anywhere;
}
.hint {
  color: var(--muted);
}

.notice {
  display: grid;
  gap: 14px;
  width: min(680px, 100%);
  margin: 0 auto;
  padding: 14vh 20px 0;
  font-size: 14px;
}
.notice :is(h1, h2, .title) {
  font-size: 22px;
  font-weight: 500;
}
.notice pre,
.notice .cause {
  margin: 0;
  padding: 14px 16px;
  border: 1px solid var(--line);
  border-radius: 8px;
  background: var(--surface);
  font: 13px/1.7 var(--mono);
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
.notice h2,
.fused {
  overflow-wrap: anywhere;
}
.fused li {
  padding-top: 6px;
}
.notice .notes {
  padding: 0;
}
.notice .button {
  margin-right: 8px;
  border: 1px solid var(--border);
}
/* A quick answer should not flash a message first. */
.loading {
  color: var(--muted);
  justify-items: center;
  animation: appear 0s 250ms backwards;
}
.loading .title {
  font: inherit;
}
@keyframes appear {
  from {
    visibility: hidden;
  }
}
`;var Wn=`.answer {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-height: 0;
}
/* A quick answer should not make the old one flicker first. */
.answer[aria-busy="true"],
.recording[aria-busy="true"] > :not(.top-bar, .view-bar, .notice, dialog) {
  opacity: 0.5;
  transition: opacity 0s 250ms;
}
/* What is around it has faded already. */
.answer[aria-busy="true"] .answer,
.recording[aria-busy="true"] > * .answer {
  opacity: 1;
}
.toolbar.spaced {
  gap: 6px 10px;
}
.toolbar.spaced .search {
  width: 190px;
  margin: 0;
}
.toolbar.spaced .switch button {
  padding: 0 9px;
  font-weight: 400;
}
.answer > .notes {
  padding-block: 0 8px;
}
.empty {
  flex: 1;
  padding: 40px 20px;
  border-top: 1px solid var(--line);
  color: var(--muted);
  text-align: center;
}
.table {
  flex: 1;
  min-height: 100px;
  overflow: auto;
  border-top: 1px solid var(--line);
  container-type: inline-size;
  scroll-padding-top: 34px;
}
.table table {
  width: 100%;
  border-spacing: 0;
}
.table :is(th, td) {
  height: 28px;
  padding: 0 8px;
  background: var(--background);
  font-weight: 400;
  text-align: right;
  white-space: nowrap;
}
.table tr > :last-child {
  padding-right: 20px;
}
.table .text {
  text-align: left;
}
.table thead th {
  position: sticky;
  top: 0;
  z-index: 2;
  height: 32px;
  border-bottom: 1px solid var(--border);
  color: var(--muted);
  font-weight: 500;
}
.table thead th:first-child {
  left: 0;
  z-index: 3;
  width: 30%;
  padding-left: 36px;
}
.table thead [aria-sort],
.table thead button:hover {
  color: var(--text);
}
.table thead .icon {
  position: absolute;
  top: 8px;
  width: 11px;
}
.table tbody th {
  position: sticky;
  left: 0;
  z-index: 1;
  padding-left: calc(16px + var(--depth) * 14px);
}
.table tbody th button {
  display: flex;
  align-items: center;
  gap: 4px;
  max-width: min(440px, 30cqw);
}
.table tbody th button:not(:has(.icon)) {
  padding-left: 20px;
}
.table tbody th .icon {
  color: var(--muted);
}
.table tbody th span,
.clipped {
  overflow: hidden;
  text-overflow: ellipsis;
}
.clipped {
  display: block;
  max-width: 22cqw;
}
.clipped.path {
  direction: rtl;
}
[aria-label="Calls"] .clipped {
  max-width: 15cqw;
}
.table [aria-label="Calls"] tbody th button {
  max-width: calc(27cqw - var(--depth) * 10px);
}
[aria-label="Kernels"] .clipped {
  max-width: 10.5cqw;
}
.table [aria-label="Kernels"] tbody th button {
  max-width: 21cqw;
}
.table .entry {
  cursor: pointer;
}
.table .entry:hover > * {
  background: var(--hover);
}
.table .entry:has([aria-expanded="true"]) > * {
  background: var(--selected);
}
.table .unit {
  display: inline-block;
  width: 17px;
  font-size: 12px;
  text-align: left;
}
.table .size .unit {
  width: 23px;
}
.meter {
  display: inline-block;
  width: 54px;
  padding: 1px 4px;
  border-radius: 3px;
  background: linear-gradient(to left, var(--selected) calc(var(--share) * 100%), transparent 0);
}
.table .opened > td {
  padding: 0;
  background: var(--surface);
  text-align: left;
  white-space: normal;
}
.opened > td > div {
  position: sticky;
  left: 0;
  display: grid;
  justify-items: start;
  gap: 6px;
  width: 100cqw;
  padding: 10px 20px 12px 36px;
  overflow-wrap: anywhere;
}
.opened code:empty {
  display: none;
}
.launches,
.links {
  display: flex;
  flex-wrap: wrap;
  gap: 8px 36px;
}
.launches > div {
  max-height: 240px;
  overflow: auto;
}
.more {
  position: sticky;
  left: 0;
  padding: 10px 36px;
}
.totals,
.picked {
  display: flex;
  flex: none;
  flex-wrap: wrap;
  align-items: center;
  gap: 2px 24px;
  min-height: 39px;
  padding: 4px 20px;
  border-top: 1px solid var(--line);
  background: var(--surface);
}
.totals {
  color: var(--muted);
}
.totals b {
  color: var(--text);
}
.pager {
  display: flex;
  align-items: center;
  gap: 6px;
}
.pager input {
  width: 64px;
  height: 30px;
  padding: 0 6px;
  border: 1px solid var(--border);
  border-radius: 6px;
  background: none;
}
`;var zs=Symbol.for("pv"),Ws=0;function n(e,t,o,r,i,s){t||(t={});var a,l,c=t;if("ref"in c&&typeof e!="function")for(l in c={},t)l=="ref"?a=t[l]:c[l]=t[l];var p={type:e,props:c,key:o,ref:a,__k:null,__:null,__b:0,__e:null,__c:null,constructor:zs,__v:--Ws,__i:-1,__u:0};return(i||s)&&(p.__source=i,p.__self=s),P.vnode&&P.vnode(p),p}var Ks={chevron:"M6 4l4 4-4 4",search:"M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",expand:"M5 6l3-3 3 3M5 10l3 3 3-3",collapse:"M5 3l3 3 3-3M5 13l3-3 3 3",focus:"M2.5 6V2.5H6M10 2.5h3.5V6M13.5 10v3.5H10M6 13.5H2.5V10",download:"M8 2.5v8M4.5 7L8 10.5 11.5 7M3 13.5h10",group:"M2.5 2.5h4v4h-4zM9.5 2.5h4v4h-4zM2.5 9.5h4v4h-4zM9.5 9.5h4v4h-4z",fold:"M8 2.5l6 3-6 3-6-3zM2 8.5l6 3 6-3M2 11l6 3 6-3",arrow:"M8 3v10M4.5 9.5L8 13l3.5-3.5",info:"M8 1.75a6.25 6.25 0 100 12.5 6.25 6.25 0 000-12.5zM8 7.5V11M8 5v.1",pane:"M2 3h12v10H2zM10 3v10",close:"M4 4l8 8M12 4l-8 8"};function I({name:e}){return n("svg",{class:`icon icon-${e}`,viewBox:"0 0 16 16","aria-hidden":"true",children:n("path",{d:Ks[e]})})}function k({label:e,icon:t,shortcut:o,isPressed:r,disabled:i,onClick:s}){return n("button",{type:"button",class:"button",title:o&&`${e} (${o})`,"aria-pressed":r,disabled:i,onClick:s,children:[t&&n(I,{name:t}),e]})}var Vs=Object.entries({ns:.001,\u00B5s:1,ms:1e3,s:1e6}),qs=Object.entries({"":1,K:1e3,M:1e6,B:1e9,T:1e12}),Gs=["B","KiB","MiB","GiB","TiB"].map((e,t)=>[e,1024**t]),Xs=["",..."KMGTPE"].map((e,t)=>[e,1e3**t]);function G(e){return e?At(e,Vs):{number:"0",unit:""}}function M(e){let{number:t,unit:o}=G(e);return`${t} ${o}`.trim()}function Ue(e,t){return e===null?"unknown":M(e/t)}function go(e){if(Math.abs(e)<999.5)return{number:String(Math.round(e)),unit:Math.round(e)?"B":""};let{number:t,unit:o}=At(Math.abs(e),Gs);return{number:e<0?`-${t}`:t,unit:o}}function ge(e){let{number:t,unit:o}=go(e);return`${t} ${o}`.trim()}function He(e){return e<999.5?{number:e.toFixed(0),unit:""}:At(e,Xs)}function bo(e){return`${He(e).number} ${He(e).unit}`}function ze(e){return`${e>0?"+":e?"\u2212":""}${M(Math.abs(e))}`}function be(e){return e>1?`per step, mean of ${de(e,"step")}`:""}function _e(e){return e?.map(o=>JSON.stringify(o).replaceAll(",",", "))?.filter(o=>o!=="[]").join(" ")??null}function B(e){return e.charAt(0).toUpperCase()+e.slice(1)}function Kn(e){return e<1e3?{number:String(e),unit:""}:At(e,qs)}function xe(e){return e>0&&e<.01?"<0.01":e.toLocaleString("en",{maximumFractionDigits:2})}function J(e,t){let o=t?100*e/t:0;return o>0&&o<.05?"<0.1%":`${o.toFixed(1)}%`}function de(e,t,o=`${t}s`){return`${e.toLocaleString("en")} ${e===1?t:o}`}function We(e){let t=new Set(e),o=e.filter(r=>!t.has(r+1));return e.filter(r=>!t.has(r-1)).map((r,i)=>r===o[i]?r:`${r}-${o[i]}`).join(",")}function w(e){return e.replace(/[\p{Cc}\p{Bidi_Control}]/gu,t=>t<" "?JSON.stringify(t).slice(1,-1):`\\u${t.charCodeAt(0).toString(16).padStart(4,"0")}`)}function At(e,t){let[o,r]=t.find(([,s])=>e/s<999.5)??t.at(-1),i=e/r;return{number:i.toFixed(i<9.995?2:i<99.95?1:0),unit:o}}var js=`from tb_modtime import modtime_handler
with torch.profiler.profile(on_trace_ready=modtime_handler("./result")):
    model(inputs).sum().backward()`;function xo({fraction:e}){return n("progress",{"aria-label":"Reading the trace",value:e??0})}function _o({isNested:e,text:t}){return e?n("p",{class:"title",children:t}):n("h1",{class:"title",children:t})}function Ke({progress:e,isNested:t}){if(e===void 0)return n("div",{class:"notice loading",children:n(_o,{isNested:t,text:"Loading\u2026"})});let o=e===null?"Waiting for other traces to be read\u2026":e<1?`Reading the trace\u2026 ${Math.floor(100*e)}%`:"Adding up the times\u2026";return n("div",{class:"notice loading",children:[n(xo,{fraction:e}),n(_o,{isNested:t,text:o})]})}function Ae({title:e,message:t,isNested:o,children:r}){return n("div",{class:"notice",role:"alert",children:[n(_o,{isNested:o,text:e}),n("p",{class:"cause",children:w(t)}),n("div",{children:r})]})}function Vn({folders:e}){return n("div",{class:"notice",children:[n("h1",{children:"No traces yet"}),n("p",{children:["There are none in ",n("code",{children:w(e.join(", "))}),". These three lines record one:"]}),n("pre",{children:js}),n("p",{children:["Point the handler at that folder, and the trace will appear here. To see an example first, run ",n("code",{children:"modtime demo"}),"."]})]})}var qn="0.4",Zs=202;function Gn(e){return wo("recordings",{},e,()=>{})}function Xn(e,t,o,r){return wo("tree",{recording:e,steps:t,wait:qn},o,r)}function jn(e,t,o,r){return wo(e,{...t,wait:qn},o,r)}async function wo(e,t,o,r){if(S)return await Yo(e,t);for(;;){let i=await fetch(`${e}?${new URLSearchParams(t)}`,{signal:o}).catch(()=>{throw new Error("TensorBoard does not answer. Is it still running?")});if(!i.ok){let a=await i.json().catch(()=>({}));throw new Error(a.error??`TensorBoard answered with status ${i.status}.`)}let s=await i.json();if(i.status!==Zs)return s;r(s.progress)}}function Ve(e,t){let[o,r]=T({isLoading:!0});return D(()=>{let i=new AbortController,s=a=>{i.signal.aborted||r(({data:l})=>({data:l,...a}))};return s({isLoading:!0}),e(i.signal,a=>s({isLoading:!0,progress:a})).then(a=>s({isLoading:!1,data:a}),a=>s({isLoading:!1,error:a.message})),()=>i.abort()},t),o}var Ys=5e3,Qs=12e4,Js=50;function Zn(){let[e,t]=An(),{data:o,error:r,isLoading:i}=Ve(Gn,[e]),s=W(0);return D(()=>{if(S)return;if(i)return void(s.current=performance.now());let a=Js*(performance.now()-s.current),c=setInterval(()=>!document.hidden&&st()&&t(),Math.min(Math.max(a,Ys),Qs));return()=>clearInterval(c)},[i]),{listing:o,error:r,reload:t}}function me({label:e,options:t,isOn:o,isDisabled:r,onChoose:i}){return n("div",{class:"switch",role:"group","aria-label":e,children:t.map(([s,a,l])=>n("button",{type:"button",title:l,"aria-pressed":o(s),disabled:r?.(s),onClick:()=>i(s),children:a},a))})}function Yn({clock:e,hasDevice:t,onChoose:o}){return n(me,{label:"Clock",options:[["device","Device",t?"Time of the GPU's kernels, copies and sets (d)":"device time not recorded: add ProfilerActivity.CUDA"],["host","Host","Wall time on the CPU (d)"]],isOn:i=>i===e,isDisabled:i=>i==="device"&&!t,onChoose:o})}function Qn(e,t,o){let r=new Map,i=a=>+(a===t||o==="worker"&&a.cycle===t.cycle),s=(a,l)=>i(a)-i(l)||a.written_ms-l.written_ms;for(let a of e){if(o!=="run"&&a.run!==t.run||o==="cycle"&&a.worker!==t.worker)continue;let l=r.get(a[o]);(!l||s(a,l)>0)&&r.set(a[o],a)}return[...r.values()]}function Jn(e,t){let o=s=>/^rank\d+/.exec(s.worker)?.[0],r=s=>[+(s.run!==t.run),+(o(s)===o(t)),+(s.written_ms<t.written_ms),-Math.abs(s.written_ms-t.written_ms)],i=(s,a)=>(s.map((l,c)=>l-a[c]).find(Boolean)??0)>0;return e.reduce((s,a)=>!s||i(r(a),r(s))?a:s,void 0)}var ei=[["run","Run"],["worker","Worker"],["cycle","Cycle"]],ti=new Intl.DateTimeFormat(void 0,{dateStyle:"medium",timeStyle:"short"});function er({all:e,current:t,onChoose:o}){return n(v,{children:ei.map(([r,i])=>{let s=Qn(e,t,r);return n("div",{class:"picker",children:[n("label",{for:r,children:i}),n("select",{id:r,value:t.id,onChange:a=>o(s[a.currentTarget.selectedIndex]),children:s.map(a=>n("option",{value:a.id,children:r==="cycle"?`${a.cycle} \xB7 ${ti.format(a.written_ms)}`:w(a[r])},a.id))})]},r)})})}function tr({all:e,shown:t,onChoose:o}){let[r,i]=T(t);D(()=>i(t),[t]);let s=W(null),a=p=>{i(p),o(We(p))},l=p=>{let{left:u,bottom:f}=s.current.getBoundingClientRect();Object.assign(p.style,{left:`${u}px`,top:`${f+4}px`})},c=We(r).replaceAll("-","\u2013").replaceAll(",",", ");return n("div",{class:"picker",children:[n("label",{for:"steps",children:"Steps"}),n("button",{id:"steps",ref:s,type:"button",class:"select",popovertarget:"step-list",children:r.length===e.length&&e.length>1?`All (${c})`:c}),n("div",{id:"step-list",popover:"auto",role:"group","aria-label":"Steps to include",onBeforeToggle:p=>l(p.currentTarget),children:[n(k,{label:"All steps",onClick:()=>a(e)}),e.map(p=>n("div",{children:[n("label",{children:[n("input",{type:"checkbox",checked:r.includes(p),disabled:r.length===1&&r[0]===p,onChange:()=>a(e.filter(u=>r.includes(u)!==(u===p)))}),"Step ",p]}),n("button",{type:"button",class:"link","aria-label":`Only step ${p}`,onClick:()=>a([p]),children:"Only"})]},p))]})]})}var Le=jo(!1);function ee(e,t,o){return{id:e,figure:e==="share"?"total":e==="utilisation"?"rate":e,title:t,definition:o}}var yo=[ee("forward","Forward","Time inside the module's forward calls, children included."),ee("backward","Backward","Time in the backward nodes that the module and its children created, with the accumulation of their gradients."),ee("recompute","Recompute","Forward calls that checkpointing ran again during backward."),ee("communication","Communication","Collectives started by the module or its children. DDP's gradient buckets are outside the modules, under gradient sync."),ee("total","Total","Forward, backward, recompute and communication together."),ee("self","Self","The part of the total that belongs to none of the module's children."),ee("share","Share of step","The total as a share of the whole step, coloured by phase."),ee("calls","Calls","Forward calls per step. Recomputation does not count."),ee("parameters","Params","Parameters, children included. Within a module, tied ones count once."),ee("flops","FLOPs","Of matrix products, convolutions and attention, forward and backward."),ee("rate","FLOP/s","FLOPs over the module's whole time: the device's, where it ran on one."),ee("covered","Covered","The share of that time spent in the operators that are counted."),ee("utilisation","Of peak","FLOP/s as a share of the peak that you gave.")];function or(e,t,o){return yo.filter(({id:r})=>r==="recompute"||r==="communication"?!!e[r]:r==="flops"||r==="rate"||r==="covered"?t:r==="utilisation"?t&&o:r==="share"||r==="total"||e[r]!==null)}var oi=[[["[","]"],"Previous or next view"],[["p"],"Next phase"],[["u"],"Clear the selection"],[["d"],"Switch between device and host"],[["?"],"Show this help"]],it=[[["\u2191","\u2193"],"Previous or next row"],[["Enter"],"Show the row's whole name and links"],[["x"],"Export CSV"]],at=[[["/"],"Filter by name"]],nr=[[["+","-"],"Zoom in or out"],[["\u2190","\u2192"],"Pan"],[["0"],"Fit the steps"]],ni={tree:[[["\u2191","\u2193"],"Previous or next row"],[["\u2192","\u2190"],"Open or close; first child or parent"],[["Home","End"],"First or last row"],[["*","-"],"Open or close all below the row"],[["e","c"],"Expand or collapse everything"],[["Enter"],"Focus on the row's subtree"],[["Backspace"],"Focus one level up"],[["/"],"Search by path or class"],[["Esc"],"Clear the search, then the focus"],[["1","9"],"Sort by the first to ninth figure"],[["0"],"Keep the model's order"],[["g"],"Group by class"],[["r"],"Fold repeated blocks"],[["i"],"Show or hide the details"],[["x"],"Export CSV"]],overview:[],diff:[...it,...at],ranks:[],ops:[...it,...at],kernels:[...it,...at],calls:[...it,[[",","."],"Previous or next page"]],memory:[...it,...at,...nr,[[",","."],"An earlier or later moment"]],flame:[[["\u2191","\u2193"],"The parent, or the widest child"],[["\u2190","\u2192"],"The frame beside it"],[["Enter"],"Zoom in on the frame"],[["Backspace"],"Zoom out one level"],[["Esc"],"Zoom out altogether"],...at],timeline:[...nr,[["l"],"From a kernel to its launch, or back"],[["c"],"Collapse the tracks"]]};function rr({dialog:e,page:t}){return n("dialog",{ref:e,"aria-label":"Help",closedby:"any",children:[n("form",{method:"dialog",children:n("button",{class:"button","aria-label":"Close",children:n(I,{name:"close"})})}),n("section",{children:[n("h2",{children:"Keys"}),n("dl",{children:[...ni[t],...oi].map(([o,r])=>n("div",{children:[n("dt",{children:o.map(i=>n("kbd",{children:i},i))}),n("dd",{children:r})]},r))})]}),n("section",{children:[n("h2",{children:"Figures"}),n("p",{children:"Sums are shown as means per step. Device time is the summed duration of kernels, copies and sets. Host time is wall time on the CPU. Point at a column's header for its definition."}),n("dl",{children:(t==="tree"?yo:[]).map(({title:o,definition:r})=>n("div",{children:[n("dt",{children:o}),n("dd",{children:r})]},o))})]})]})}function sr(e,t,o){let r=new Set(o.map(s=>e.modules[s].path));for(let{path:s,parent:a}of e.modules)r.has(a)&&r.add(s);return[...e.modules.filter(({path:s})=>!r.has(s)).map(({path:s,parts:a})=>({key:s,owner:s,parts:a})),...e.outside.map(({name:s,parts:a})=>({key:V+s,owner:s,parts:a}))].flatMap(({key:s,owner:a,parts:l})=>l.flatMap((c,p)=>O.some(f=>c[f][`${t}_us`])&&c.modules.some(f=>r.has(f))?[{key:nt(s,p),label:c.label,owner:a}]:[]))}var vo=6;function Lt({context:e,node:t}){let{tree:o,clock:r,update:i}=e,s=R(()=>sr(o,r,t.members),[o,r,t]);return n(v,{children:[!ce(t)&&n("p",{class:"hint",children:[B(t.reasons.forward??"unknown"),": it has no times."]}),s.length>0&&n("div",{class:"fused",children:[n("p",{class:"hint",children:[ce(t)?"Some of its work":"Its work"," was fused with other modules, and counts here:"]}),n("ul",{"aria-label":"Fused kernels",children:s.slice(0,vo).map(({key:a,label:l,owner:c})=>n("li",{children:n("button",{type:"button",class:"link",title:"Show in the tree",onClick:()=>i({...Be(a),byClass:!1}),children:[w(l)," ",n("span",{class:"hint",children:["in ",w(c)]})]})},a))}),s.length>vo&&n("p",{class:"hint",children:["And ",s.length-vo," more."]})]})]})}var ir={tree:"Tree",overview:"Overview",ops:"Operators",kernels:"Kernels",calls:"Calls",memory:"Memory",flame:"Flame graph",timeline:"Timeline",diff:"Diff",ranks:"Ranks"};function ar({context:{view:e,update:t,selected:o},pages:r,phases:i,onHelp:s}){return n("div",{class:"view-bar",children:[n("nav",{"aria-label":"Views",children:r.map(a=>n("button",{type:"button","aria-current":a===e.page?"page":void 0,onClick:()=>t({page:a}),children:ir[a]},a))}),e.page!=="tree"&&n("h1",{class:"unseen",children:ir[e.page]}),n("div",{class:"subject",children:o&&e.page!=="diff"&&n("span",{class:"chip",children:[n("span",{children:n("bdi",{children:w(o.path)})}),n("button",{type:"button","aria-label":"Clear the selection",title:`Clear the selection: ${w(o.path)}`,onClick:()=>t({selected:""}),children:n(I,{name:"close"})})]})}),n("select",{"aria-label":"Phase",hidden:S||e.page==="diff"||e.page==="ranks",title:"Phase (p)",class:e.phase?"is-set":"",value:e.phase??"",onChange:a=>t({phase:i[a.currentTarget.selectedIndex]}),children:i.map(a=>n("option",{value:a??"",children:a?B(a):"All phases"},a))}),n(k,{label:"Help",icon:"info",shortcut:"?",onClick:s})]})}var ko=/^(|.*\D)(\d+)$/s;function ri(e){return e.label.startsWith(`${e.className}_`)}function Co(e){let t=si(),o=(i,s)=>{let[a,l]=[ko.exec(i.label),ko.exec(s.label)];return!a||!l||a[1]!==l[1]||l[1]&&!s.children.length||s.figures.parameters===null&&!s.children.length?!1:Number(l[2])===Number(a[2])+1&&t(i)===t(s)},r=(i,s)=>{let a=[];for(let l of i){let c=a.at(-1);c&&o(c.at(-1),l)?c.push(l):a.push([l])}return a.map(l=>{let c=l.length>1?ii(l,s):l[0];return{...c,children:r(c.children,c)}})};return r(e)}function si(){let e=new Map,t=new Map,o=r=>{if(!t.has(r)){let i=r.children.map(a=>[ri(a)?"":a.label,o(a)]),s=JSON.stringify([r.className,r.figures.parameters,i]);e.has(s)||e.set(s,e.size),t.set(r,e.get(s))}return t.get(r)};return o}function ii(e,t){let o=`${e[0].label}\u2013${ko.exec(e.at(-1).label)[2]}`;return{...lr(e,t?`${t.path}.${o}`:o),label:t&&/^\d/.test(o)?`${t.label}.${o}`:o}}function lr(e,t){let o=e[0],r=e.every(i=>i.label===o.label);return{key:t,kind:"fold",label:r?o.label:`${o.label}, \u2026`,path:t,className:o.className,count:e.length*(o.count??1),members:e.flatMap(i=>i.members),figures:ve(e),work:rt(e),reasons:St(e),children:o.children.map((i,s)=>lr(e.map(a=>a.children[s]),`${t}.${i.label}`)),parts:ai(e,t)}}function ai(e,t){let o=new Map;for(let r of e.flatMap(i=>i.parts??[]))o.has(r.label)||o.set(r.label,[]),o.get(r.label).push(r);return[...o].map(([r,i],s)=>({...i[0],key:nt(t,s),path:r,count:i.reduce((a,l)=>a+(l.count??1),0),figures:ve(i)}))}function cr(e){let t=new Map,o=new Set,r=i=>{let s=i.className??"unknown class";t.has(s)||t.set(s,{all:[],outermost:[]});let a=t.get(s),l=!o.has(s);a.all.push(i),l&&a.outermost.push(i),o.add(s),i.children.forEach(r),l&&o.delete(s)};return e.forEach(r),[...t].map(([i,{all:s,outermost:a}])=>{let{self:l,calls:c}=ve(s);return{key:`class:${i}`,kind:"class",label:i,path:i,className:null,count:s.reduce((p,u)=>p+(u.count??1),0),members:s.flatMap(p=>p.members),figures:{...ve(a),self:l,calls:c},work:rt(a),reasons:St(a),children:s.map(p=>({...p,label:p.path,className:null,children:[]}))}})}function pr(e,t){let o=t.toLowerCase(),r=new Set,i=0,s=(l,c)=>l.flatMap(p=>{let u=s(p.children,!1),f=li(p,o);return f&&(i+=1),u.length?(r.add(p.key),[f&&!c?p:{...p,children:u}]):f?[p]:[]});return{nodes:s(e,!0),ancestors:r,matches:i}}function li(e,t){let o=e.path.toLowerCase(),r=o.lastIndexOf(t);return r>=0&&r+t.length>o.length-e.label.length?!0:e.className?.toLowerCase().includes(t)??!1}function $t(e,t){if(!t)return e;let o=({figures:r})=>{let i=r[t.by];return i===null?Number.MAX_VALUE:t.ascending?i:-i};return e.map(r=>({...r,children:$t(r.children,t)})).sort((r,i)=>o(r)-o(i))}function ur(e,t){return t===null?null:e?.by!==t?{by:t,ascending:!1}:e.ascending?null:{by:t,ascending:!0}}function Ft(e,t,o){let r=o.search.trim(),i=pe(e,o.focus),s=i.length||!o.fold?i:pe(Co(e),o.focus),a=s.length?s.slice(-1):e;o.fold&&!r&&(a=Co(a)),o.byClass&&(a=cr(a));let l=new Set([V,...t.children.map(f=>f.key),...o.byClass?[]:uo(a)]);if(a=$t(o.byClass?a:Rt(a),o.sort),!s.length&&t.children.length&&(a=[...a,...$t(Rt([t]),o.sort)]),!r)return{roots:a,openByDefault:l,trail:s,matches:null};let{nodes:c,ancestors:p,matches:u}=pr(a,r);return{roots:c,openByDefault:p,trail:s,matches:u}}function dr(e,t,o,r){if(!r)return;let i=p=>pe([...e,t],p).at(-1)??pe(Ft(e,t,{...o,search:""}).roots,p).at(-1),s=i(r);if(s&&s.kind!=="part")return s;let a=r.replace(/\[\d+\]$/,""),l=a===r?void 0:i(a);if(l||!a.startsWith(V))return l;let c=a.slice(V.length);return{...t,key:a,label:c,path:c,children:[]}}function mr(e){return e?e.kind==="module"||e.kind==="outside"?{module:e.key}:{rows:e.members.reduce((t,o)=>t|1n<<BigInt(o),0n).toString(16)}:{}}function H(e){$n(t=>{if(t.target.closest("input, select, dialog")||document.querySelector(":popover-open, dialog[open]")||t.defaultPrevented||t.ctrlKey||t.metaKey||t.altKey||t.key==="Enter"&&t.target.closest("button, a, [role=tab]"))return;let r=e[t.key];r&&(t.preventDefault(),r())})}function fr(e,t,o,r){let i=R(()=>gn(e,t),[e,t]),s=R(()=>bn(e,t),[e,t]),a=R(()=>Ft(i,s,o),[i,s,o.fold,o.focus,o.byClass,o.search,o.sort]),{roots:l,trail:c}=a,p=a.matches!==null?"searchExpansion":o.byClass?"classExpansion":"expansion",u=o[p],f=R(()=>Cn(l,u,a.openByDefault),[a,u]),g=f.findIndex(h=>h.node.key===o.selected),d=f[g],m=(h,x)=>r({[p]:h,...x&&{selected:x.key}});D(()=>{let h=d?[]:pe(l,o.selected).slice(0,-1);h.length&&m(Pt(u,h,!0))},[a,o.selected]);let _=h=>h.key!==o.focus&&(h.kind==="module"||h.kind==="fold"),b=h=>r({focus:h?.key??"",search:"",expansion:h?Pt(o.expansion,[h],!0):o.expansion});return{...a,rows:f,selected:d,selectedIndex:g,modules:i,outside:s,modelFigures:R(()=>ve(i),[i]),select:h=>h&&r({selected:h.node.key}),setOpen:({node:h},x)=>m(Pt(u,[h],x),h),setSubtreeOpen:({node:h},x)=>m(vn(u,h,x),h),setAllOpen:h=>m(kn(h),h?void 0:pe(l,o.selected)[0]),sortBy:h=>r({sort:ur(o.sort,h)}),search:h=>r({search:h,searchExpansion:yn}),canFocus:_,focus:b,focusOnParent:()=>b(c.at(-2))}}function L({request:e,wayOut:t,children:o}){let r=wt(Le)||e.isLoading;return e.error?n(Ae,{isNested:!0,title:"This cannot be shown",message:e.error,children:[n(k,{label:"Try again",onClick:e.retry}),t]}):e.data?n("div",{class:"answer","aria-busy":e.isLoading,children:n(Le.Provider,{value:r,children:o(e.data)})}):n(Ke,{isNested:!0,progress:e.progress})}function K({amount:e}){return n("span",{class:e.number==="0"?"quantity zero":"quantity",children:[e.number," ",n("span",{class:"unit",children:e.unit})]})}function Ro(e){return([t,o,r],i)=>({id:t,title:o,definition:r,value:i,show:s=>i(s)!==null&&e(i(s))})}var U=Ro(e=>n(K,{amount:G(e)})),qe=Ro(e=>n("span",{class:"size",children:n(K,{amount:go(e)})})),$e=Ro(xe);function Dt(){return{id:"phase",title:"Phase",definition:"Outside rows such as the optimizer have none.",value:e=>e.phase,show:({phase:e})=>e&&n("span",{class:`swatch ${e}`,children:e}),isText:!0}}function ke([e,t,o],r,i){let s=l=>r(l)===null?null:i&&100*r(l)/i;return{id:e,title:t,definition:o,value:s,show:l=>s(l)!==null&&n("span",{class:"meter",style:{"--share":Math.min(s(l),100)/100},children:J(r(l),i)})}}function Ce(e){return $e(["calls_per_step","Calls","Calls per step."],t=>t.calls/e)}function Y([e,t,o],r){return{id:e,title:t,definition:o,value:r,show:s=>n("span",{class:["module","modules","site"].includes(e)?"clipped path":"clipped",title:w(r(s)??""),children:n("bdi",{children:w(r(s)??"")})}),isText:!0}}function $({name:e,context:t}){let o=ci(t.tree,e)?V+e:e;return n("button",{type:"button",class:"link",title:"Show in the tree",onClick:()=>t.update(Be(o)),children:w(o.startsWith(V)?o.slice(V.length):o)})}function ci(e,t){return e.outside.some(o=>o.name===t)&&e.modules.every(o=>o.path!==t)}function hr(e,t){let o=document.createElement("a");o.href=URL.createObjectURL(new Blob([t],{type:"text/csv;charset=utf-8"})),o.download=`modtime-${e}.csv`,o.click(),URL.revokeObjectURL(o.href)}function oe({name:e,csv:t,label:o="Export CSV",request:r}){let i=wt(Le)||!!(r?.isLoading||r?.error),s=()=>i||hr(e,t());return H({x:s}),n(k,{label:o,disabled:i,icon:"download",shortcut:"x",onClick:s})}var pi={operator:"Operators",range:"Ranges",optimizer:"Optimizer",dataloader:"DataLoader",runtime:"Runtime",kernel:"Kernels",copy:"Copies"};function It({chosen:e,hasDevice:t,onChoose:o}){let r=Ie.filter((s,a)=>t||a<Ie.indexOf("runtime")||e.includes(s)),i=s=>{let a=Ie.filter(l=>e.includes(l)!==(l===s));a.length&&o(a)};return n(me,{label:"What to list",options:r.map(s=>[s,pi[s]]),isOn:s=>e.includes(s),onChoose:i})}function N({notes:e}){return e.length?n("ul",{class:"notes","aria-label":"Notes",children:e.map(t=>n("li",{children:[n(I,{name:"info"}),w(t.message)]},t.code))}):null}function Bt({value:e,onCommit:t,...o}){let[r,i]=T();return n("input",{type:"number",...o,value:r??String(e??""),onInput:s=>i(s.currentTarget.value),onChange:s=>(i(void 0),t(s.currentTarget.valueAsNumber)),onBlur:()=>i(void 0)})}var gr=200;function X(e){return{id:"name",title:e,definition:"Long names are shortened. Open a row to see its name whole.",value:t=>t.name,show:t=>w(t.short_name),isText:!0}}function br(e){let t=document.activeElement,r=[...(t.closest(".table")??document.querySelector(".table"))?.querySelectorAll("tbody th button")??[]];r[Math.max(r.indexOf(t)+e,0)]?.focus()}function j(e){let{label:t,rows:o,columns:r,sort:i,onSort:s,depth:a,details:l}=e,[c,p]=T(gr),[u,f]=T();if(H({ArrowDown:()=>br(1),ArrowUp:()=>br(-1)}),!o.length)return n("p",{class:"empty",children:"No rows for this selection and these choices."});let[g,...d]=r,m=({id:_,title:b,definition:h,isText:x})=>{let y=i===`-${_}`,C=y===!!x?"descending":"ascending",A=i===_||y;return n("th",{class:x?"text":"",title:h,"aria-sort":A?C:void 0,children:s?n("button",{type:"button",onClick:()=>s(_),children:[b,A&&n(I,{name:"arrow"})]}):b},_)};return n("div",{class:"table",children:[n("table",{"aria-label":t,children:[n("thead",{children:n("tr",{children:r.map(m)})}),n("tbody",{children:o.slice(0,c).map((_,b)=>n(v,{children:[n("tr",{class:"entry",onClick:()=>f(_===u?void 0:_),children:[n("th",{scope:"row",class:"text",style:{"--depth":Math.min(a?.(_)??0,20)},children:n("button",{type:"button","aria-expanded":_===u,title:w(_.name),children:[!a&&n(I,{name:"chevron"}),n("span",{children:g.show(_)})]})}),d.map(({id:h,show:x,isText:y})=>n("td",{class:y?"text":"",children:x(_)},h))]}),_===u&&n("tr",{class:"opened",children:n("td",{colSpan:r.length,children:n("div",{children:[n("code",{children:w(_.name)}),l(_)]})})})]},b))})]}),o.length>c&&n("button",{type:"button",class:"link more",onClick:()=>p(c+gr),children:["Show more (",de(o.length-c,"row")," left)"]})]})}var ui={calls:"calls_per_step",parameters:"parameters",flops:"flops_per_step",rate:"flops_per_second",covered:"covered_percent"};function _r(e,t,o){let r=l=>ui[l]??`${l}_${t}_us_per_step`,[i,s]=[he.slice(0,he.indexOf("flops")),he.slice(he.indexOf("flops"))],a=[["kind","path","class",...i.map(r),"share_percent","note",...s.map(r)].join(",")];return Oe(e,l=>{if(l.key===V)return;let{total:c}=l.figures,p=new Set(O.flatMap(f=>l.reasons[f]??[])),u=[l.kind,l.path,l.className,...i.map(f=>l.figures[f]),c===null||!o?null:100*c/o,[...p].join("; "),...s.map(f=>l.figures[f])];a.push(To(u))}),a.join(`
`)+`
`}function To(e){return e.map(di).join(",")}function di(e){if(e===null)return"";if(typeof e=="number")return String(Number(e.toFixed(3)));let t=w(e).replace(/^(?=\s*[=+\-@])/,"'");return/[",;]/.test(t)?`"${t.replaceAll('"','""')}"`:t}function xr(e,t,o){let r=t.find(a=>a.id===o.replace(/^-/,""));if(!r)return e;let i=o.startsWith("-")?-1:1,s=(a,l)=>a===null||l===null?+(a===null)-+(l===null):typeof a=="number"?i*(Number(l)-a):i*a.localeCompare(String(l),"en",{numeric:!0});return e.toSorted((a,l)=>s(r.value(a),r.value(l)))}function wr(e,t,o){return e===t?`-${t}`:e===`-${t}`&&e!==o?"":t}function yr(e,t,o){let r=o.toLowerCase().split(/\s+/).filter(Boolean);return e.filter(i=>r.every(s=>t(i).toLowerCase().includes(s)))}function fe(e,t){return[t.map(r=>r.id),...e.map(r=>t.map(i=>i.value(r)))].map(To).join(`
`)+`
`}function E({recording:e,selected:t,view:o},r,i={},s=[]){let[a,l]=T(0),c=i&&{recording:e.id,steps:o.steps,phase:o.phase??"",...mr(t),...i},p=[e,...s].map(f=>[f.id,f.version]);return{...Ve(async(f,g)=>c?jn(r,c,f,g):void 0,[JSON.stringify([c,p]),a]),retry:()=>l(a+1)}}var Ht=200,mi=["operator","range","optimizer","dataloader"];function vr({context:e}){let{view:t,update:o,tree:r}=e,i=t.callKinds.length?t.callKinds:mi,s=r.total.device_us!==null,a={kinds:i.join(),offset:String(t.offset),limit:String(Ht)},l=E(e,"calls",a),{data:c}=l,p=c?fi(c,s):[],u=Math.max(Math.ceil((c?.count??0)/Ht),1),f=Math.floor(t.offset/Ht)+1,g=d=>o({offset:(Math.min(Math.max(Math.round(d)||1,1),u)-1)*Ht});return H({",":()=>g(f-1),".":()=>g(f+1)}),n(v,{children:[n("div",{class:"toolbar spaced",children:[n(It,{chosen:i,hasDevice:s,onChoose:d=>o({callKinds:d,offset:0})}),n("span",{class:"spacer"}),n(k,{label:"Previous",shortcut:",",disabled:f<=1,onClick:()=>g(f-1)}),n("label",{class:"pager",children:["Page",n(Bt,{min:1,max:u,value:f,onCommit:g}),"of ",u.toLocaleString("en")]}),n(k,{label:"Next",shortcut:".",disabled:f>=u,onClick:()=>g(f+1)}),n(oe,{label:"Export this page",name:`calls-${f}`,request:l,csv:()=>fe(c?.calls??[],p)})]}),n(L,{request:l,children:({calls:d,count:m,offset:_,notes:b})=>n(v,{children:[n(N,{notes:b}),n(j,{label:"Calls",rows:d,columns:p,depth:h=>h.depth,details:h=>n(v,{children:[h.shapes&&n("code",{children:_e(h.shapes)}),n($,{name:h.module,context:e}),n("button",{type:"button",class:"link",onClick:()=>o({page:"timeline",range:te([h.start_us,h.end_us],1)}),children:"Show in the timeline"})]})},_),n("footer",{class:"totals",children:n("span",{children:["Calls ",Math.min(_+1,m).toLocaleString("en")," to"," ",(_+d.length).toLocaleString("en")," of ",m.toLocaleString("en"),", in the order they began"]})})]})})]})}function fi({calls:e},t){let o=a=>l=>yt.includes(l.kind)?null:l[a],r=(a,l,c)=>({id:a,title:l,definition:c,value:p=>p[a],show:p=>w(String(p[a]))}),i=[U(["device_us","Device","Device work from it and the calls inside it."],a=>a.device_us),U(["self_device_us","Self device","Device work that it launched itself."],a=>a.device_self_us)],s=Y(["shapes","Input shapes","Of the inputs that are tensors."],a=>_e(a.shapes));return[X("Name"),Y(["module","Module","The module or outside row that owns it."],a=>a.module),Dt(),r("step","Step","The profiler's step."),r("thread","Thread","The host thread, or the device stream."),{id:"start_us",title:"Start",definition:"From the trace's first event.",value:a=>a.start_us,show:a=>`${(a.start_us/1e3).toFixed(3)} ms`},U(["host_us","Host","Host time with the calls inside it."],o("host_us")),U(["self_host_us","Self host","Host time without them."],o("host_self_us")),...t?i:[],...e.some(a=>a.shapes)?[s]:[]]}function lt({change:e,withPercent:t}){let{change_us:o,base_us:r,new_us:i,status:s}=e,a=t&&r&&i!==null?100*o/r:null,l=s==="same"?"hint":o>0?"slower":"faster";return n("span",{class:l,title:s==="same"?"May be noise":s,children:[s==="same"&&o!==0&&"~ ",ze(o),a!==null&&` (${a.toLocaleString("en",{maximumFractionDigits:0,signDisplay:"exceptZero"}).replace("-","\u2212")}%)`]})}function ne(e){let{text:t,label:o="Filter by name",placeholder:r=o,onInput:i,onLeave:s,children:a}=e,l=W(null);return H({"/":()=>(l.current?.focus(),l.current?.select())}),n("div",{class:"search",children:[n(I,{name:"search"}),n("input",{ref:l,type:"search","aria-label":o,placeholder:r,spellcheck:!1,value:t,onInput:p=>i(p.currentTarget.value),onKeyDown:p=>{p.isComposing||!["Escape","Enter","ArrowDown"].includes(p.key)||(p.preventDefault(),p.key==="Escape"&&i(""),l.current.blur(),s?.())}}),a,!t.trim()&&n("kbd",{"aria-hidden":"true",children:"/"})]})}function Ut(e,t){let o=new Map;return e.map(r=>{let i=t?(o.get(r.parent)??-1)+1:0;return o.set(r.path,i),{...r,depth:i,name:r.path,short_name:i?r.name:r.path}})}function kr(e){let t=new Set;for(let o of e.toReversed())(o.status!=="same"||t.has(o.path))&&t.add(o.path).add(o.parent);return e.filter(o=>t.has(o.path))}function re({view:e,update:t},o,r,i,s){let l=r.some(u=>u.id===e.tableSort.replace(/^-/,""))?e.tableSort:i;return{rows:R(()=>xr(yr(o??[],s,e.filter),r,l),[o,e.filter,l]),columns:r,sort:l,onSort:u=>t({tableSort:wr(l,u,i)})}}function Cr({diff:e,context:t}){let{view:o,update:r}=t,i=["modules","operators","kernels"].filter(m=>e[m].length&&!(m==="modules"&&e.notes.some(_=>_.code==="no_modules"))),[s,a]=T(),l=i.find(m=>m===s)??i[0]??"modules",[c,p]=T(!1),u=l==="modules"&&!o.filter&&!o.tableSort,f=R(()=>{if(l!=="modules")return e[l].filter(_=>!c||_.status!=="same");let m=[...e.modules,...e.outside];return Ut(c?kr(m):m,u)},[e,l,c,u]),g=l==="modules"?hi:gi,d=re(t,f,g,"",m=>m.name);return n(v,{children:[n("div",{class:"toolbar spaced",children:[n(ne,{text:o.filter,onInput:m=>r({filter:m})}),n(me,{label:"Table",options:i.map(m=>[m,B(m)]),isOn:m=>m===l,onChoose:m=>(a(m),r({tableSort:""}))}),n(k,{label:"Only changes",isPressed:c,onClick:()=>p(!c)}),n("span",{class:"hint spacer",children:[B(e.clock)," time per step. ~ may be noise."]}),n(oe,{name:"diff",csv:()=>fe(d.rows,g)})]}),n(j,{label:"Changes",...d,depth:m=>"depth"in m?m.depth:0,details:m=>"path"in m&&m.status!=="removed"&&n($,{name:m.path,context:t})})]})}function zt(e,t,o,r,i=!1){return{id:e,title:t,definition:o,value:s=>r(s)?.change_us??null,show:s=>r(s)?n(lt,{change:r(s),withPercent:i}):n("span",{class:"hint",children:"not seen"})}}function Rr(e,t,o){return[X(e),{id:"status",title:"Status",definition:"Of its self time, so a parent is not blamed for a child.",value:r=>r.status,show:r=>r.status!=="same"&&r.status,isText:!0},U(["base_us","Base",`${t} before.`],r=>o(r)?.base_us??null),U(["new_us","New",`${t} after.`],r=>o(r)?.new_us??null),zt("change_us","Change","New less base.",o,!0)]}var hi=[...Rr("Module","Total time",e=>e.total),zt("forward_us","Forward","The change in forward.",e=>e.forward),zt("backward_us","Backward","In backward and recomputation.",e=>e.backward),zt("self_us","Self","The change that is in none of its children.",e=>e.self)],gi=[...Rr("Name","Self time",e=>e.self),$e(["base_calls","Base calls","Per step."],e=>e.base_calls),$e(["new_calls","New calls","Per step."],e=>e.new_calls)];var Tr=5;function Sr({context:e}){let{view:t,update:o,recording:r,listing:i}=e,s=i.recordings.filter(p=>p!==r),a=s.find(p=>p.id===t.base)??Jn(s,r),l={base:a?.id??"",clock:e.clock,module:"",rows:""},c=E(e,"diff",a||S?l:null,a&&[a]);return!a&&!S?n("div",{class:"notice",children:[n("h2",{children:"Nothing to compare with"}),n("p",{children:"Record another run below the same log directory, and it can be chosen here."})]}):n(v,{children:[a&&n("div",{class:"toolbar spaced picker",children:[n("label",{for:"base",children:"Compare with"}),n("select",{id:"base",class:"wide",value:a.id,onChange:p=>o({base:p.currentTarget.value}),children:s.map(p=>n("option",{value:p.id,children:w(`${p.run} \xB7 ${p.worker} \xB7 cycle ${p.cycle}`)},p.id))})]}),n(L,{request:c,children:p=>n(v,{children:[n(bi,{diff:p,context:e}),n(N,{notes:p.notes}),n(Cr,{diff:p,context:e})]})})]})}function bi({diff:e,context:t}){let o=(s,a)=>n("p",{children:[n("span",{class:"hint",children:s})," ",M(a.base_us)," \u2192"," ",n("b",{children:M(a.new_us)})," ",n(lt,{change:a,withPercent:!0})," ",n("span",{class:"hint",children:e.has_enough_steps?a.status==="same"?"within noise":a.status:"too few steps to know"})]}),r=e.has_enough_steps&&!e.notes.some(s=>s.code==="no_modules"),i=e.causes.length-Tr;return n("section",{class:"headline","aria-label":"What changed",children:[S&&n("p",{class:"hint",children:["Compared with ",w(e.base.path)]}),n("div",{class:"measures",children:[o("Step",e.step),e.clock==="device"&&o("Device",e.total)]}),r&&!e.causes.length&&n("p",{children:["No module's own ",e.clock," time changed by more than the noise."]}),n("ol",{children:e.causes.slice(0,Tr).map(s=>n(_i,{cause:s,context:t},s.module))}),i>0&&n("p",{class:"hint",children:["And ",i," more: sort the table by Self."]})]})}function _i({cause:e,context:t}){let{module:o,status:r,phase:i,operators:s}=e,a=s.map(l=>`${l.short_name} ${ze(l.change_us)}`);return n("li",{children:[n(lt,{change:e.self,withPercent:!0}),n("span",{children:[r==="removed"?w(o):n($,{name:o,context:t})," ",n("span",{class:"hint",title:w(s.map(l=>l.name).join(", ")),children:["\xB7 ",r==="same"?"May be noise":B(r),i&&`, mostly in ${i}`,a.length>0&&`: ${w(a.join(", "))}`]})]})]})}var Pr=3,xi=22,wi=6,So=40;function Re(e){let{boxes:t,boxHeight:o,fullHeight:r,revealTop:i}=e,s=W(null),a=W(null),l=W({x:0,y:0,distance:0}),[c,p]=T({width:0,height:0,scrollTop:0}),[u,f]=T(),g=()=>{let{clientWidth:h,clientHeight:x,scrollTop:y}=s.current;p({width:h,height:x,scrollTop:y}),e.onWidth(h)};Ne(()=>{let[h,x]=[new ResizeObserver(g),new MutationObserver(g)];return h.observe(s.current),x.observe(document.documentElement,{attributeFilter:["class"]}),()=>(h.disconnect(),x.disconnect())},[]),Ne(()=>vi(a.current,c,t,o,e.decorate),[c,t,e.decorate]),D(()=>{let{scrollTop:h,clientHeight:x}=s.current;i!==void 0&&(i<h+3*o||i>h+x-o)&&(s.current.scrollTop=i-x/2)},[i]);let d=(h,x)=>{let y=t.filter(({top:A})=>A<=x+c.scrollTop&&x+c.scrollTop<A+o),C=A=>y.find(Q=>Q.left-A<=h&&h<Q.right+A);return C(0)??C(Pr)},m=h=>{let x=h.buttons===1&&e.onDrag;if(f(x?void 0:{x:h.offsetX,y:h.offsetY}),!x)return;let[y,C]=[h.clientX-l.current.x,h.clientY-l.current.y],A=l.current.distance+Math.hypot(y,C);l.current={x:h.clientX,y:h.clientY,distance:A},s.current.scrollTop-=C,e.onDrag(y/c.width)},_=h=>{let x=h.ctrlKey||h.metaKey,y=Math.abs(h.deltaX)>Math.abs(h.deltaY);if(!e.onZoom||!e.onDrag||!(x||y))return;h.preventDefault();let C=Math.min(Math.max(h.deltaY,-So),So);x?e.onZoom(1.5**(C/So),h.offsetX/c.width):e.onDrag(-h.deltaX/c.width)},b=u&&d(u.x,u.y);return n("div",{class:"canvas","aria-busy":e.isBusy,children:[n("div",{ref:s,role:"application","aria-label":e.label,tabIndex:0,onScroll:g,children:n("div",{style:{height:`${r}px`,minHeight:"100%",overflow:"clip"},children:n("canvas",{ref:a,style:{width:`${c.width}px`,height:`${c.height}px`},onPointerDown:h=>{l.current={x:h.clientX,y:h.clientY,distance:0},h.currentTarget.setPointerCapture(h.pointerId)},onPointerLeave:()=>f(void 0),onClick:({offsetX:h,offsetY:x})=>l.current.distance<Pr&&e.onPick(d(h,x)?.item,{left:h,top:x+c.scrollTop}),onDblClick:({offsetX:h,offsetY:x})=>{let y=d(h,x);y&&e.onOpen?.(y.item)},onPointerMove:m,onWheel:_})})}),b&&n("div",{class:"hover",style:yi(u,c),children:e.tooltip(b.item)})]})}function yi({x:e,y:t},o){return{...e<o.width/2?{left:`${e+12}px`}:{right:`${o.width-e+12}px`},...t<o.height-90?{top:`${t+16}px`}:{bottom:`${o.height-t+8}px`}}}function vi(e,t,o,r,i){e.width=t.width*devicePixelRatio,e.height=t.height*devicePixelRatio;let s=e.getContext("2d"),a=getComputedStyle(e),l={},c=p=>l[p]??=a.getPropertyValue(`--${p}`);s.scale(devicePixelRatio,devicePixelRatio),s.font=`11px ${a.fontFamily}`,s.textBaseline="middle";for(let p of o){let u=p.top-t.scrollTop,[f,g]=[Math.max(p.left,-2),Math.min(p.right,t.width+2)];if(u<-r||u>t.height||g<f)continue;let d=Math.max(g-f-(g-f>3?1:0),.8);s.globalAlpha=p.strength*(p.isFaded?.25:1),s.fillStyle=c(p.colour),s.fillRect(f,u,d,r-1),s.globalAlpha=1,d>xi&&p.label&&(s.fillStyle=c(p.isFaded?"muted":"text"),s.fillText(ki(s,p.label,d-8),Math.max(f,0)+4,u+r/2)),p.isPicked&&(s.strokeStyle=c("text"),s.lineWidth=1.5,s.strokeRect(f,u,d,r-1))}i?.({pen:s,colour:c,...t})}function ki(e,t,o){let r=w(t);if(e.measureText(r).width<=o||(r=r.replace(/^aten::/,""),e.measureText(r).width<=o))return r;for(r=r.slice(0,Math.ceil(o/wi));r&&e.measureText(`${r}\u2026`).width>o;)r=r.slice(0,-1);return r.length>1?`${r}\u2026`:""}function Mr(e){let t=[];return e.map(o=>{t.length=o.depth;let r=t.at(-1),i=r?.filledTo??0,s=Math.min(i+o.time_us,r?.placed.right??1/0),a={frame:o,left:i,right:s,parent:r?.placed};return r&&(r.filledTo=s),t.push({placed:a,filledTo:i}),a})}function Er(e,t,o){if(o==="ArrowUp")return t.parent;if(o==="ArrowDown")return e.filter(s=>s.parent===t).toSorted((s,a)=>a.frame.time_us-s.frame.time_us)[0];let r=e.filter(i=>i.frame.depth===t.frame.depth);return r[r.indexOf(t)+(o==="ArrowLeft"?-1:1)]}var Wt=22,Ci=.3,Ri=["ArrowUp","ArrowDown","ArrowLeft","ArrowRight"],Ti={all:.4,phase:.8,module:.62,outside:.62,kernel:.46,copy:.46},Si=.26;function Nr({context:e}){let t=E(e,"flame",{clock:e.clock});return n(L,{request:t,children:o=>n(Pi,{flame:o,context:e})})}function Pi({flame:e,context:t}){let{view:o,update:r,clock:i}=t,s=R(()=>Mr(e.frames),[e]),[a,l]=T(0),[c,p]=T({of:s}),{zoom:u=s[0],picked:f}=c.of===s?c:{picked:void 0},g=h=>p({of:s,zoom:u,picked:h}),d=h=>p({of:s,zoom:h,picked:h??f}),m=R(()=>{let h=u?a/(u.right-u.left||1):0,x=o.filter.trim().toLowerCase();return s.map(y=>({item:y,left:(y.left-u.left)*h,right:(y.right-u.left)*h,top:y.frame.depth*Wt,label:y.frame.label,colour:y.frame.phase??"outside",strength:Ti[y.frame.kind]??Si,isFaded:!y.frame.name.toLowerCase().includes(x),isPicked:y===f})).filter(y=>Math.min(y.right,a)-Math.max(y.left,0)>Ci)},[s,u,f,a,o.filter]),_=({frame:h})=>[`${M(h.time_us/e.steps.length)} per step`,J(h.time_us,s[0].frame.time_us),h.kind!=="phase"&&h.phase].filter(Boolean).join(" \xB7 "),b=h=>g(f?Er(s,f,h)??f:u);return H({...Object.fromEntries(Ri.map(h=>[h,()=>b(h)])),Enter:()=>d(f),Backspace:()=>d(u?.parent),Escape:()=>d(void 0)}),u?n(v,{children:[n("div",{class:"toolbar spaced",children:[n(ne,{text:o.filter,onInput:h=>r({filter:h})}),n(k,{label:"Zoom out",disabled:u===s[0],onClick:()=>d(void 0)}),n("span",{class:"hint",children:["Width is ",i," time. Modules are in full colour, operators pale",i==="device"&&", and kernels at the tips","."]})]}),n(N,{notes:e.notes}),n(Re,{label:"Flame graph. Arrow keys move, Enter zooms in and Escape zooms out.",boxes:m,boxHeight:Wt,fullHeight:m.reduce((h,x)=>Math.max(h,x.top+Wt),0),revealTop:f&&f.frame.depth*Wt,onWidth:l,tooltip:h=>n(v,{children:[n("b",{children:w(h.frame.kind==="module"?h.frame.name:h.frame.label)}),_(h)]}),onPick:g,onOpen:d}),n("div",{class:"picked",role:"status",children:f?n(v,{children:[["module","outside"].includes(f.frame.kind)?n($,{name:f.frame.name,context:t}):n("code",{tabIndex:0,children:w(f.frame.name)}),n("span",{children:_(f)}),n(k,{label:"Zoom in",icon:"focus",shortcut:"Enter",onClick:()=>d(f)})]}):n("span",{class:"hint",children:"Click a frame for its whole name. Double-click to zoom in."})})]}):n("p",{class:"empty",children:["No ",i," time for this selection."]})}var Mi=12,ct={grid:e=>e.geometries.map(t=>Vt(t.grid)),block:e=>e.geometries.map(t=>Vt(t.block)),operators:e=>e.operators.map(t=>t.name),modules:e=>e.modules.map(t=>t.name)};function Or({context:e}){let{view:t,update:o,tree:r}=e,i=r.total.device_us!==null,s=E(e,"kernels",i?{}:null),{data:a}=s,l=R(()=>a?Ni(a):[],[a]),c=re(e,a?.kernels,l,"us_per_step",p=>[p,...p.operators].map(u=>u.name).join(" "));return i?n(v,{children:[n("div",{class:"toolbar spaced",children:[n(ne,{text:t.filter,onInput:p=>o({filter:p})}),n("span",{class:"spacer"}),n(oe,{name:"kernels",request:s,csv:()=>fe(c.rows,l.map(({id:p,value:u})=>({id:p,value:f=>ct[p]?.(f).join("; ")??u(f)})))})]}),n(L,{request:s,children:({total:p,steps:u,notes:f})=>n(v,{children:[n(N,{notes:f}),n(j,{label:"Kernels",...c,details:g=>n(Ei,{row:g,context:e,steps:u.length})}),n("footer",{class:"totals",children:[n("span",{children:["Kernels ",n("b",{children:Ue(p.device_us,u.length)}),p.calls!==null&&` in ${xe(p.calls/u.length)} calls`]}),n("span",{children:["Copies and sets ",n("b",{children:Ue(p.transfers_us,u.length)})]}),n("span",{children:be(u.length)})]})]})})]}):n("div",{class:"notice",children:[n("h2",{children:"No kernels in this recording"}),n(N,{notes:r.notes.filter(p=>p.code==="no_device_time")})]})}function Ei({row:e,steps:t,context:o}){let r=(i,s,a)=>n("div",{role:"group","aria-label":i,tabIndex:s.length>Mi?0:void 0,children:[n("b",{children:i}),s.map((l,c)=>n("p",{children:[a(l)," ",n("span",{class:"hint",children:[M(l.device_us/t)," (\xD7",xe(l.calls/t),")"]})]},c))]});return n("div",{class:"launches",children:[r("Operators",e.operators,i=>w(i.name)),r("Modules",e.modules,i=>n($,{name:i.name,context:o})),r("Grid and block",e.geometries,i=>`${Vt(i.grid)}, ${Vt(i.block)}`)]})}function Vt(e){return e?.join("\xD7")??"unknown"}function Kt(e){let t=new Set(e).size-1;return t?`${e[0]} +${t}`:e[0]}function Ni({steps:e,total:t}){let o="The one with the most time. +N counts the others; open the row for them.",r=n("span",{class:"hint",children:"unknown"});return[X("Kernel"),Ce(e.length),U(["us_per_step","Total","Time per step."],i=>i.device_us/e.length),ke(["percent","Share","Of all kernels' time."],i=>i.device_us,t.device_us),U(["mean_us","Mean","An average call."],i=>i.mean_us),U(["min_us","Min","The shortest call."],i=>i.min_us),U(["max_us","Max","The longest call."],i=>i.max_us),Y(["grid","Grid",o],i=>Kt(ct.grid(i))),Y(["block","Block",o],i=>Kt(ct.block(i))),{id:"occupancy_percent",title:"Occupancy",definition:"The profiler's estimate, weighted by time.",value:i=>i.occupancy_percent,show:({occupancy_percent:i})=>i===null?r:`${i.toFixed(0)}%`},{id:"tensor_cores",title:"Tensor cores",definition:"Judged by the kernel's name. AMD's matrix cores count too.",value:({tensor_cores:i})=>i===null?null:Number(i),show:({tensor_cores:i})=>i===null?r:i?"yes":"no"},Y(["operators","Operator",o],i=>Kt(ct.operators(i))),Y(["modules","Module",o],i=>Kt(ct.modules(i)))]}function qt({context:e,children:t}){let{view:o,update:r}=e,i=E(e,"memory",{device:o.device}),s=o.device&&n(k,{label:"Show the default device",onClick:()=>r({device:"",moment:null})});return n(L,{request:i,wayOut:s,children:t})}function Ar(e,t,o){let r;return e.time_us.forEach((i,s)=>{let a=r===void 0||e.allocated[s]>e.allocated[r];Math.abs(i-t)<=o&&a&&(r=s)}),r===void 0?Math.min(Math.max(t,0),e.whole_us[1]):e.time_us[r]}function Lr(e){let t=2**Math.max(Math.ceil(Math.log2(e/5)),0);return Array.from({length:Math.max(Math.ceil(e/t),1)},(o,r)=>(r+1)*t)}function $r(e,t,[o,r],i){let s=l=>Math.min(Math.max((l-o)/(r-o)*i,-9),i+9),a=e.map((l,c)=>`${c?"H":"M"}${s(l)}${c?"V":" "}${t[c]}`);return a.length?`${a.join("")}H${i}`:""}function Gt(e,t){let[o,r]=T(e),i=W(-1/0);return D(()=>{let a=setTimeout(()=>{i.current=performance.now(),r(e)},i.current+t-performance.now());return()=>clearTimeout(a)},[e]),o}function Xt(e,t,o){let r=W(e);r.current=e;let i=l=>o({range:r.current=l}),s=(l,c=.5)=>i(Tn(r.current,l,c,t)),a=l=>i(Sn(r.current,l,t));return H({ArrowLeft:()=>a(-.2),ArrowRight:()=>a(.2),"+":()=>s(.5),"=":()=>s(.5),"-":()=>s(2),0:()=>o({range:null})}),{show:i,zoom:s,pan:a}}var jt=18,Oi=jt+8,Ai=20,Fr=4,Li=120;function Dr({context:e,device:t,momentUs:o}){let{view:r,update:i}=e,[s,a]=T(0),l=Gt(r.range,Li),c={device:t,pixels:String(s),from:`${l?.[0]??""}`,to:`${l?.[1]??""}`},{data:p,isLoading:u,error:f}=E(e,"curve",s?c:null),g=r.range??p?.steps_us??[0,1],{zoom:d,pan:m}=Xt(g,p?.whole_us??g,i),_=(g[1]-g[0])/s,b=y=>p&&i({moment:Ar(p,y,Fr*_),memoryTable:"live"}),h=2*Fr*_;H({",":()=>b(o-h),".":()=>b(o+h)});let x=(p?.parts??[]).map(([y,C,A])=>({item:y,left:(C-g[0])/_,right:(A-g[0])/_,top:0,label:y,colour:y==="other"?"outside":y,strength:.6}));return n("div",{class:"memory-chart",children:[n(Re,{label:"Memory over time. Comma and period choose a moment; plus and minus zoom.",boxes:x,boxHeight:jt,fullHeight:0,isBusy:u||!(p||f),onWidth:a,decorate:y=>p&&$i(y,p,g,o),tooltip:y=>y,onPick:(y,{left:C})=>b(g[0]+C*_),onDrag:y=>m(-y),onZoom:d}),n("ul",{class:"legend",children:[n("li",{class:"swatch compute",children:"allocated"}),p?.reserved.some(Boolean)&&n("li",{class:"swatch before_recording",children:"reserved"}),p?.selected&&n("li",{class:"swatch communication",children:"from the selection"}),n("li",{class:f?"warning":"",children:f?w(f):"Click to list what is live. Ctrl+wheel zooms, and dragging pans."})]})]})}function $i({pen:e,colour:t,width:o,height:r},i,s,a){let l=r-Ai,c=Lr([...i.allocated,...i.reserved].reduce((g,d)=>Math.max(g,d),1)),p=g=>l-g/c.at(-1)*(l-Oi),u=g=>(g-s[0])/(s[1]-s[0])*o,f=(g,d,m)=>{if(!g?.some(Boolean))return;let _=$r(i.time_us,g.map(p),s,o);e.fillStyle=e.strokeStyle=t(d),e.globalAlpha=m,e.fill(new Path2D(`${_}V${l}H${Math.max(u(i.time_us[0]),-9)}z`)),e.globalAlpha=e.lineWidth=1,e.stroke(new Path2D(_))};e.fillStyle=t("line");for(let g of[0,...c])e.fillRect(0,Math.round(p(g)),o,1);f(i.reserved,"border",.25),f(i.allocated,"compute",.22),f(i.selected,"communication",.5),e.fillStyle=t("muted");for(let g of c)e.fillText(ge(g),20,p(g)+8);for(let{us:g,label:d}of Nt(s,o))e.fillRect(Math.round(u(g)),l,1,5),e.fillText(d,u(g)+4,l+11);e.fillStyle=t("danger"),e.fillRect(Math.round(u(a))-.5,jt,1.5,l-jt)}var Po=[["parameter_bytes","Parameters","On this device, children included."],["forward_allocated_bytes","Forward alloc","Allocated in forward, per step, freed or not."],["backward_allocated_bytes","Backward alloc","The same in backward and recomputation."],["allocated_bytes","Allocated","Allocated in all phases, per step."],["retained_bytes","Retained","Allocated in its forward, and still live when backward starts."],["retained_self_bytes","Self retained","The part that none of its children allocated."],["peak_bytes","At peak","What it allocated that was live at the peak."]];function Ir({context:e,memory:t}){let{view:o}=e,r=!o.filter&&!o.tableSort,i=R(()=>Ut([...t.modules,...t.outside],r),[t,r]),s=c=>c.peak_bytes,a=[X("Module"),...Po.filter(([c])=>i.some(p=>p[c]!==null)).map(c=>qe(c,p=>p[c[0]])),...t.peak?[ke(["peak_percent","Of peak","Its share of the peak."],s,t.peak.allocated_bytes)]:[]],l=re(e,i,a,"",c=>c.path);return n(v,{children:[n(j,{label:"Memory by module",...l,depth:c=>c.depth,details:c=>c.allocated_bytes!==null&&n($,{name:c.path,context:e})}),n(Mo,{name:"memory",...l,children:be(t.steps.length)})]})}function Br({context:e,device:t}){let o=E(e,"live",{device:t,at:String(e.view.moment??"")}),r=o.data?.allocated_bytes??0,i=[X("Operator"),Y(["module","Module","Where it was allocated."],a=>a.module),Dt(),$e(["blocks","Blocks","Allocations that are live."],a=>a.blocks),qe(["bytes","Size","Their size together."],a=>a.bytes),ke(["percent","Share","Of all that is allocated."],a=>a.bytes,r)],s=re(e,o.data?.live,i,"bytes",a=>`${a.name} ${a.module}`);return n(L,{request:o,children:({time_us:a})=>n(v,{children:[n(j,{label:"Live memory",...s,details:l=>l.module&&n($,{name:l.module,context:e})}),n(Mo,{name:"live-memory",...s,children:a!==null&&n(v,{children:["Allocated at ",(a/1e3).toFixed(3)," ms: ",n("b",{children:ge(r)})]})})]})})}var Fi=[["increase_bytes","Increase","Allocated less freed, per step."],["increase_self_bytes","Self increase","The same, without the calls inside it."],["allocated_bytes","Allocated","Allocated per step, freed or not."],["allocated_self_bytes","Self allocated","The same, without the calls inside it."]],Di=[["allocations","Allocations","How many, per step."],["allocations_self","Self allocations","The same, without the calls inside it."]];function Hr({context:e,device:t}){let o=E(e,"allocations",{device:t}),r=o.data?.steps.length??1,i=[X("Name"),Ce(r),...Fi.map(a=>qe([...a],l=>l[a[0]]/r)),...Di.map(a=>$e([...a],l=>l[a[0]]/r))],s=re(e,o.data?.operators,i,"allocated_bytes",a=>a.name);return n(L,{request:o,children:()=>n(v,{children:[n(j,{label:"Memory by operator",...s,details:()=>null}),n(Mo,{name:"operator-memory",...s,children:be(r)})]})})}function Mo({name:e,rows:t,columns:o,children:r}){return n("footer",{class:"totals",children:[n("span",{class:"spacer",children:r}),n(oe,{name:e,csv:()=>fe(t,o)})]})}var Ii=[["modules","Modules"],["live","Live"],["operators","Operators"]];function Ur({context:e}){return n(qt,{context:e,children:t=>n(Bi,{memory:t,context:e})})}function Bi({memory:e,context:t}){let{view:o,update:r,recording:i,selected:s}=t,{peak:a,device:l,devices:c,notes:p}=e,u=s!==void 0&&!ce(s),f=a!==null&&i.has_trace&&!u,g=f?o.memoryTable:"modules",d=p.filter(m=>m.code!=="no_device_time");return l===null?n("div",{class:"notice",children:[n("h2",{children:"No memory in this recording"}),n(N,{notes:p.filter(m=>m.code.includes("memory"))})]}):n(v,{children:[n("div",{class:"toolbar spaced",children:[n(ne,{text:o.filter,onInput:m=>r({filter:m})}),c.length>1&&n("select",{"aria-label":"Device",value:l,onChange:m=>r({device:m.currentTarget.value,moment:null}),children:c.map(m=>n("option",{value:m,children:w(m)},m))}),f&&n(me,{label:"Table",options:Ii,isOn:m=>m===g,onChoose:m=>r({memoryTable:m})}),a&&n("span",{children:["Peak on ",w(l),": ",n("b",{children:ge(a.allocated_bytes)})," in step ",a.step,a.reserved_bytes!==null&&`, with up to ${ge(a.reserved_bytes)} reserved`]}),f&&n(k,{label:"Live at the peak",icon:"focus",onClick:()=>r({moment:null,range:null,memoryTable:"live"})}),a&&!f&&n("span",{class:"hint",children:u?`${B(s.reasons.forward??"unknown")}: its allocations are unknown.`:"The curve needs the trace, which is not here."})]}),n(N,{notes:d}),f&&n(Dr,{context:t,device:l,momentUs:o.moment??a.time_us}),g==="modules"&&n(Ir,{context:t,memory:e}),g==="live"&&n(Br,{context:t,device:l}),g==="operators"&&n(Hr,{context:t,device:l})]})}var Eo=[["name","Name"],["shape","Input shapes"],["module","Module"],["site","Call site"]];function zr({context:e}){let{view:t,update:o,clock:r,tree:i}=e,s=t.kinds.length?t.kinds:["operator"].slice(),a=E(e,"ops",{group_by:t.groupBy,kinds:s.join()}),{data:l}=a,c=R(()=>l?Hi(l):[],[l]),p=re(e,l?.operators,c,`self_${r}_us_per_step`,u=>`${u.name} ${u.short_name} ${No(u)??""}`);return n(v,{children:[n("div",{class:"toolbar spaced",children:[n(ne,{text:t.filter,onInput:u=>o({filter:u})}),!S&&n(v,{children:[n("span",{class:"hint",children:"Group by"}),n(me,{label:"Group by",options:Eo,isOn:u=>u===t.groupBy,onChoose:u=>o({groupBy:u})}),n(It,{chosen:s,hasDevice:i.total.device_us!==null,onChoose:u=>o({kinds:u})})]}),n("span",{class:"spacer"}),n(oe,{name:"operators",request:a,csv:()=>fe(p.rows,c)})]}),n(L,{request:a,children:({total:u,steps:f,notes:g})=>n(v,{children:[n(N,{notes:g}),n(j,{label:"Operators",...p,details:d=>n(v,{children:[d.module?n($,{name:d.module,context:e}):n("code",{children:w(No(d)??"")}),n("div",{class:"links",style:S?{display:"none"}:{},children:Eo.filter(([m])=>m!==t.groupBy&&m!=="name").map(([m,_])=>n("button",{type:"button",class:"link",onClick:()=>o({groupBy:m,filter:d.name}),children:["Split by ",_.toLowerCase()]},m))})]})}),n("footer",{class:"totals",children:[n("span",{children:["Self host time total ",n("b",{children:Ue(u.host_us,f.length)})]}),u.device_us!==null&&n("span",{children:["Self device time total ",n("b",{children:Ue(u.device_us,f.length)})]}),n("span",{children:be(f.length)})]})]})})]})}function No(e){return e.module??e.site??_e(e.shapes)}function Hi({group_by:e,steps:t,total:o}){let r=s=>{let a=m=>_=>s==="host"&&yt.includes(_.kind)?null:_[m],[l,c]=[a(`${s}_self_us`),a(`${s}_us`)],p=(m,_)=>b=>m(b)===null?null:m(b)/_(b),[u,f]=[B(s),o[`${s}_us`]],g=`as a share of the self ${s} time total.`,d=s==="host"?"Host time per step, without the calls inside it.":"Time per step of the device work that it launched itself.";return[U([`self_${s}_us_per_step`,`Self ${s}`,d],p(l,()=>t.length)),ke([`self_${s}_percent`,`Self ${s} %`,`Self time ${g}`],l,f),U([`${s}_us_per_step`,`${u} total`,`${u} time per step, with the calls inside it.`],p(c,()=>t.length)),ke([`${s}_percent`,`${u} %`,`Total time ${g}`],c,f),U([`${s}_us_per_call`,`${u}/call`,`Total ${s} time of an average call.`],p(c,m=>m.calls))]},i=Eo.find(([s])=>s===e)[1];return[X("Name"),...e==="name"?[]:[Y([e,i,i],No)],Ce(t.length),...o.device_us===null?[]:r("device"),...r("host")]}function Wr({finding:e,steps:t,context:o}){let{cost_us:r,example_us:i,leave_out_steps:s}=e,a=t.filter(l=>!s.includes(l));return n("li",{class:"finding",children:[n("header",{children:[n("h3",{children:w(e.title)}),r!==null&&n("strong",{children:e.recurs?`costs up to ${M(r/t.length)} per step`:`costs ${M(r)}`})]}),n("p",{children:w(e.evidence)}),n("p",{class:"hint",children:e.advice}),n("footer",{children:[s.length>0&&!S&&n(k,{label:`Leave out step ${We(s)}`,onClick:()=>o.update({steps:We(a)})}),i&&!S&&n(k,{label:"Show in the timeline",onClick:()=>o.update({page:"timeline",range:te(i,1)})}),e.module&&n($,{name:e.module,context:o})]})]})}function Zt(e){return O.map(t=>({label:t,colour:t,us:e[t]??0}))}function Yt(e){let t=[e,...e.children].find(o=>o.label==="gradient sync")?.figures.total??0;return[{label:"gradient sync",colour:"communication",us:t},{label:t?"rest outside modules":"outside modules",colour:"outside",us:e.figures.total-t}]}function Ge({parts:e,wholeUs:t}){return n("span",{class:"phase-bar","aria-hidden":"true",children:e.filter(o=>o.us).map(({label:o,colour:r,us:i})=>n("span",{class:r,style:{width:`${100*i/t}%`}},o))})}function Xe({parts:e}){return n("ul",{class:"legend",children:e.filter(t=>t.us).map(({label:t,colour:o,us:r})=>n("li",{class:`swatch ${o}`,children:[t," ",n(K,{amount:G(r)})]},t))})}var Ui=8;function Qt({overview:e,clock:t,onChoose:o}){let r=e.spread[t];if(!r)return null;let i=e.per_step.map(l=>{let c=Object.entries(l[`${t}_us`]??{}).filter(([,p])=>p);return{number:l.step,parts:c,us:c.reduce((p,[,u])=>p+u,0)}}),s=Object.keys(e.per_step[0][`${t}_us`]??{}).map(l=>({label:l.replace("_"," "),colour:l,us:e.per_step.reduce((c,p)=>c+p[`${t}_us`][l],0)/i.length})),a=i.length<=Ui;return n("div",{class:"step-bars",children:[n("div",{class:a?"bars rows":"bars",role:"group","aria-label":`${t} time of each step`,children:i.map(({number:l,parts:c,us:p})=>n("button",{type:"button",class:r.outliers.includes(l)?"outlier":"","aria-label":a?void 0:`Step ${l}: ${M(p)}`,title:[`Step ${l}: ${M(p)}.${S?"":" Click to see only this step."}`,...c.map(([u,f])=>`${u}: ${M(f)}`)].join(`
`),onClick:()=>o(l),children:[a&&n("span",{children:["Step ",l]}),n("span",{class:"stack",style:{"--share":p/(r.max_us||1)},children:c.map(([u,f])=>n("span",{class:u,style:{flex:1e3*f/p}},u))}),a&&n(K,{amount:G(p)})]},l))}),i.length>1&&n("p",{class:"hint",children:["Median ",n("b",{children:M(r.median_us)}),", from ",M(r.min_us)," to"," ",M(r.max_us),"."," ",r.outliers.length>0?n("span",{class:"warning",children:["Outliers: step ",r.outliers.join(", "),"."]}):i.length>2&&"No outliers."]}),n(Xe,{parts:s})]})}function Kr({context:e}){let{update:t}=e,o=E(e,"overview"),r=E(e,"findings");return n(L,{request:o,children:i=>n("div",{class:"overview",role:"region","aria-label":"Overview",tabIndex:0,children:[n(N,{notes:i.notes}),n("div",{class:"columns",children:[n("div",{children:[De.filter(s=>i.spread[s]).map(s=>n("section",{children:[n("h2",{children:[B(s)," time of each step"]}),n(Qt,{overview:i,clock:s,onChoose:a=>t({steps:String(a)})})]},s)),i.device&&n(zi,{device:i.device,steps:i.steps.length})]}),n("div",{children:[n("section",{"aria-label":"Findings",children:[n("h2",{children:"Findings"}),n(L,{request:r,children:({findings:s,steps:a,notes:l})=>n(v,{children:[!s.length&&n("p",{class:"hint",children:"None of the known problems was found."}),n("ul",{children:s.map(c=>n(Wr,{finding:c,steps:a,context:e},c.code))}),n(N,{notes:l.filter(c=>c.code==="partial_findings")})]})})]}),n(Wi,{environment:i.environment})]})]})]})})}function zi({device:e,steps:t}){let o=[{label:"computing",colour:"compute",us:e.compute_us},{label:"exposed communication",colour:"communication",us:e.exposed_communication_us},{label:"exposed copies",colour:"copy",us:e.exposed_copy_us},{label:"idle while data loads",colour:"data",us:e.idle_loading_data_us},{label:"otherwise idle",colour:"idle",us:e.idle_us-e.idle_loading_data_us}].map(i=>({...i,us:i.us/t})),r=i=>`${M(i/t)} (${J(i,e.elapsed_us)})`;return n("section",{"aria-label":"The whole device",children:[n("h2",{children:"The whole device, per step"}),n("p",{children:["Busy ",r(e.busy_us)," and idle ",r(e.idle_us)," of"," ",M(e.elapsed_us/t),"."]}),n(Ge,{parts:o,wholeUs:e.elapsed_us/t}),n(Xe,{parts:o}),n("p",{class:"hint",children:"Exposed means that nothing computed at the same time."})]})}function Wi({environment:e}){let{devices:t,options:o,rank:r,world_size:i}=e,s=[...new Set(t)].map(a=>`${t.filter(l=>l===a).length} \xD7 ${w(a)||"unnamed"}`);return n("section",{children:[n("h2",{children:"Recording"}),n("dl",{class:"figures",children:[n("dt",{children:"Devices"}),n("dd",{children:s.join(", ")||"none listed"}),n("dt",{children:"Options"}),n("dd",{children:o.join(", ")||"none listed"}),r!==null&&n(v,{children:[n("dt",{children:"Rank"}),n("dd",{children:i===null?r:`${r} of ${i}`})]})]})]})}function Vr(e,t){let o=e.flatMap(({self_us:s,median_us:a},l)=>{let c=new Map;return s.forEach((p,u)=>{let f=u-u%t,g=c.get(f);p!==null&&(!g||Math.abs(p-a)>Math.abs(g.heat))&&c.set(f,{row:l,first:f,at:u,us:p,heat:p-a})}),[...c.values()]}),r=.25*Math.max(...e.map(s=>s.median_us)),i=o.reduce((s,a)=>Math.max(s,Math.abs(a.heat)),r)||1;return o.map(s=>({...s,heat:s.heat/i}))}var Oo=20,qr=20,Ki=5,Vi=130,Gr=56,qi=10;function Xr({ranks:e,link:t}){let[o,r]=T(0),[i,s]=T(!1),a=R(()=>e.heat_map.slice(0,i?void 0:qi),[e,i]),[l,c]=[e.ranks.length,e.steps.length],p=Math.min(o/l,Vi),u=Math.ceil(Ki/(p||1)),f=R(()=>Vr(a,u).map(d=>({item:d,left:d.first*p,right:Math.min(d.first+u,l)*p,top:qr+d.row*Oo,label:p>Gr?M(d.us/c):"",colour:d.heat>0?"hot":"forward",strength:.06+.7*Math.abs(d.heat)})),[a,p]),g=({pen:d,colour:m})=>{let _=2**Math.max(Math.ceil(Math.log2(Gr/(p||1))),0);d.fillStyle=m("muted");for(let b=0;b<l;b+=_)d.fillText(`${b?"":"Rank "}${e.ranks[b].rank}`,b*p+4,10)};return n("section",{"aria-label":"Heat map",children:[n("h2",{children:["Self ",e.clock," time by rank"," ",n("span",{class:"hint",children:["red is above the row's median and blue below",u>1&&`; a cell shows the furthest of ${u} ranks`]})]}),n("div",{class:"heat-map",style:{"--row":`${Oo}px`,"--ruler":`${qr}px`},children:[n("ol",{children:a.map(({module:d})=>n("li",{title:w(d),children:n("bdi",{children:t(d)})},d))}),n(Re,{label:"Heat map of modules by ranks. The rows that differ most come first.",boxes:f,boxHeight:Oo,fullHeight:0,onWidth:r,decorate:g,tooltip:({row:d,at:m,us:_})=>n(v,{children:[n("b",{children:["Rank ",e.ranks[m].rank,": ",M(_/c)," per step"]}),ze((_-a[d].median_us)/c)," from the median"]}),onPick:()=>{}})]}),a.length<e.heat_map.length&&n("button",{type:"button",class:"link more",onClick:()=>s(!0),children:"Show more modules"})]})}var Gi=[["elapsed_us","Step","Until its device work has ended."],["compute_us","Compute","Time in which it computed."],["communication_us","Communication","The sum of its collectives' times."],["overlap_us","Overlap","Time in which it communicated and computed at once."],["waiting_us","Waiting","The part of communication in which it waited for a later rank."]],Xi=[["mean_us","Mean","Of one call on one rank."],["min_us","Min","The nearest to the transfer alone."],["max_us","Max","With the longest wait."]];function jr({context:e}){let t=e.selected?.kind==="module"?e.selected.path:"",o=E(e,"ranks",{module:t,rows:""},e.listing.recordings);return n(L,{request:o,children:r=>n(ji,{ranks:r,context:e})})}function ji({ranks:e,context:t}){let{view:o,update:r}=t,{straggler:i}=e,s=e.steps.length,a=R(()=>e.ranks.map(m=>({...m,name:`Rank ${m.rank}`,short_name:`Rank ${m.rank}`})),[e]),l=[X("Rank"),Y(["worker","Worker","The start of its files' names."],m=>m.worker),...Gi.map(m=>U([...m],_=>_[m[0]]&&_[m[0]]/s))],c=re(t,a,l,i?"-waiting_us":"name",()=>""),p=R(()=>e.collectives.map(m=>({...m,name:m.kind,short_name:m.kind})),[e]),u=[X("Collective"),qe(["bytes","Size","What a rank puts in. gloo needs record_shapes=True."],m=>m.bytes),Ce(s),...Xi.map(m=>U([...m],_=>_[m[0]]))],f=({recording:m},_=o.selected)=>r({...Be(_),recording:m,range:null,moment:null,offset:0}),g=i?.outside?V+i.outside:i?.module,d=e.ranks.find(m=>m.rank===i?.rank);return n("div",{class:"ranks",role:"region","aria-label":"Ranks",tabIndex:0,children:[n("section",{class:"headline","aria-label":"Straggler",children:[n("h2",{children:w(e.verdict)}),d&&n("p",{class:"hint",children:["A rank that waits long is the victim. The straggler is the one that waits least."," ",n(k,{label:`Open rank ${d.rank}`,onClick:()=>f(d,g??void 0)})]})]}),n(N,{notes:e.notes}),e.ranks.length>1&&e.heat_map.length>0&&n(Xr,{ranks:e,link:m=>n($,{name:m,context:t})}),n("h2",{children:["Ranks ",n("span",{class:"hint",children:be(s)})]}),n(j,{label:"Ranks",...c,details:m=>n(k,{label:"Open its tree",onClick:()=>f(m)})}),p.length>0&&n(v,{children:[n("h2",{children:"Collectives"}),n(j,{label:"Collectives",rows:p,columns:u,details:()=>null})]})]})}var Zi=8,Yi=56;function Zr({pen:e,colour:t,width:o,height:r,scrollTop:i},s,a,l,c){let p=m=>(m-l[0])/(l[1]-l[0])*o,u=(m,_,b,h,x)=>{e.fillStyle=t(m),e.fillRect(Math.round(_),b,h,x)},f=(m,_,b,h)=>{e.fillStyle=t(m),e.fillText(_,b,h)},g=s.windows.map(m=>({...m,left:p(m.start_us),right:p(m.end_us)})).filter(({left:m,right:_})=>_>0&&m<o&&_-m>Zi);for(let{left:m}of g)u("border",m,0,1,r);for(let[m,{label:_,top:b,isClosed:h}]of a.headings.entries()){let x=(a.headings[m+1]?.top??1/0)-20,y=Math.min(Math.max(b,i+38),x);u("line",0,y-i,o,1),u("surface",0,y-i+1,o,20),f("text",w(_),24,y-i+12),e.fill(new Path2D(`M11 ${y-i+8}${h?"l5 3.5l-5 3.5z":"h7l-3.5 6z"}`))}let d=(m,_)=>{let[b,h]=[a.lanes[m.lane],a.lanes[_.lane]];if(!b||!h)return;let x=Fe=>Math.min(Math.max(p(Fe),-1e5),1e5),[y,C]=[x(m.start_us),b.top+17-i],[A,Q]=[x(_.start_us),h.top-i];e.strokeStyle=e.fillStyle=t("text"),e.lineWidth=1,e.stroke(new Path2D(`M${y} ${C}C${y} ${C+40} ${A} ${Q-40} ${A} ${Q}`)),e.fill(new Path2D(`M${A} ${Q}l-4 -7h8z`))};c?.launch&&d(c.launch,c.itself);for(let m of c?.launched??[])d(c.itself,m);u("background",0,0,o,38),u("line",0,38,o,1);for(let{us:m,label:_}of Nt(l,o))u("border",p(m),3,1,13),f("muted",_,p(m)+5,10);for(let{number:m,left:_,right:b}of g){let[h,x]=[Math.max(_,0),Math.min(b,o)];u(s.steps.includes(m)?"selected":"surface",h+1,20,x-h-1,16),x-h>Yi&&f("text",`Step ${m}`,h+6,28.5)}}var Qi=120,Yr=.5,Qr=.015;function es({context:e}){let t=E(e,"timeline");return n(L,{request:t,children:o=>n(Ji,{layout:o,context:e})})}function Ji({layout:e,context:t}){let{view:o,update:r,recording:i}=t,[s,a]=T(new Set),l=R(()=>Rn(e.tracks,s),[e,s]),c=te(e.whole_us,Qr),p=R(()=>Ot(o.range??te(e.steps_us,Qr),c),[o.range,e]),[u,f]=T(0),[g,d]=T(),[m,_]=te(Gt(p,Qi),Yr).map(String),b=String(Math.ceil(u*(1+2*Yr))),h=E(t,"window",u?{from:m,to:_,pixels:b}:null),x=g!==void 0&&g.call>=0,y=E(t,"links",x?{call:String(g.call)}:null).data,C=y?.itself.call===g?.call?y:void 0,{show:A,zoom:Q,pan:Fe}=Xt(p,c,r),ae=({call:F,label:Ze,lane:Se,start_us:we,end_us:eo})=>{let $o=[we,eo];l.lanes[Se]?.isShown||a(new Set),d({call:F,label:Ze,name:Ze,lane:Se,range:$o,count:1,phase:void 0}),(!(we>p[0]&&eo<p[1])||(eo-we)*u<4*(p[1]-p[0]))&&A(te($o,8))},pt=(F,{top:Ze})=>{let Se=l.headings.find(we=>we.top<=Ze&&Ze<we.top+20)?.label;Se?a(new Set(s.has(Se)?[...s].filter(we=>we!==Se):[...s,Se])):F&&F.count>1?A(te(F.range,.2)):d(F)},se=l.headings.every(F=>F.isClosed),le=()=>a(new Set(se?[]:l.headings.map(F=>F.label))),ie=R(()=>h.data?ta(h.data,l,p,u,g):[],[h.data,l,p,u,g]),Z=tt(F=>Zr(F,e,l,p,C),[l,p,C]),je=C?.launch??C?.launched[0];return H({c:le,l:()=>je&&ae(je),Escape:()=>d(void 0)}),n(v,{children:[n("div",{class:"toolbar spaced",children:[n(k,{label:"Zoom in",shortcut:"+",onClick:()=>Q(.5)}),n(k,{label:"Zoom out",shortcut:"-",onClick:()=>Q(2)}),n(k,{label:"Fit the steps",shortcut:"0",onClick:()=>r({range:null})}),n(k,{label:"Fit the selection",icon:"focus",disabled:!e.selection_us,onClick:()=>A(te(e.selection_us,.05))}),n(k,{label:"Collapse tracks",icon:"collapse",shortcut:"c",isPressed:se,onClick:le}),n("span",{class:"hint",children:[M(p[1]-p[0])," in sight"]}),n("span",{class:"spacer warning",children:h.error&&w(h.error)}),n("a",{class:"button",href:`trace?${new URLSearchParams({recording:i.id})}`,download:!0,title:"The file as it was written. Open it at ui.perfetto.dev.",children:[n(I,{name:"download"}),"Trace for Perfetto"]})]}),n(N,{notes:e.notes}),n(Re,{label:"Timeline. Left and right arrows pan; plus and minus zoom.",boxes:ie,boxHeight:17,fullHeight:l.height,revealTop:g&&l.lanes[g.lane]?.top,isBusy:h.isLoading||!h.data,onWidth:f,decorate:Z,tooltip:F=>n(v,{children:[n("b",{children:w(F.call<0?F.name:F.label)}),Jr(F)]}),onPick:pt,onOpen:F=>A(te(F.range,.05)),onDrag:F=>Fe(-F),onZoom:Q}),n("div",{class:"picked",role:"status",children:g?C?n(ea,{links:C,context:t,onFollow:ae}):n(v,{children:[x?n("code",{children:g.label}):n($,{name:g.name,context:t}),n("span",{children:Jr(g)})]}):n("span",{class:"hint",children:"Ctrl+wheel zooms, dragging pans, and a click on a kernel shows its launch."})})]})}function ea(e){let{links:t,context:o,onFollow:r}=e,{itself:i,launch:s,launched:a}=t,l=[M(i.end_us-i.start_us),t.phase,_e(t.shapes),s&&`from ${t.operator}, ${M(Math.max(i.start_us-s.start_us,0))} earlier`,a.length>0&&`launches ${de(t.launched_count,"device event")}`];return n(v,{children:[n("code",{tabIndex:0,children:w(t.name)}),n("span",{children:w(l.filter(Boolean).join(" \xB7 "))}),n($,{name:t.module,context:o}),s&&n(k,{label:"Go to its launch",shortcut:"l",onClick:()=>r(s)}),a[0]&&n(k,{label:"Go to its kernel",shortcut:"l",onClick:()=>r(a[0])})]})}function Jr({range:e,phase:t}){return[M(e[1]-e[0]),t].filter(Boolean).join(" \xB7 ")}function ta(e,t,[o,r],i,s){let a=i/(r-o);return e.lane.flatMap((l,c)=>{let p=[e.start_us[c],e.end_us[c]],u=t.lanes[l];if(!u?.isShown||p[1]<o||p[0]>r)return[];let[f,g,d]=[e.count[c],e.call[c],O[e.phase[c]]],[m,_]=e.names[e.name[c]]??["",`${de(f,"event")}, merged`];return{item:{label:m,name:_,phase:d,range:p,lane:l,call:g,count:f},left:(p[0]-o)*a,right:(p[1]-o)*a,top:u.top,label:m,colour:d??"outside",strength:u.isModules?.66:.4,isFaded:!e.is_selected[c],isPicked:s?.lane===l&&s.range[0]===p[0]&&f===1}})}function ts({model:e}){return e.trail.length?n("nav",{class:"trail","aria-label":"Focus",children:[void 0,...e.trail].map(t=>n("button",{type:"button",class:"link","aria-current":t===e.trail.at(-1)?"location":void 0,onClick:()=>e.focus(t),children:t?w(t.label):"Everything"},t?.key??""))}):null}function os({model:e}){let t=e.selected;if(!t)return n("div",{class:"selection-bar hint",children:"Select a row, or move with the arrow keys."});let o=!t.node.children.length;return n("div",{class:"selection-bar",children:[n("code",{children:w(t.node.path)}),n(k,{label:"Expand subtree",icon:"expand",shortcut:"*",disabled:o,onClick:()=>e.setSubtreeOpen(t,!0)}),n(k,{label:"Collapse subtree",icon:"collapse",shortcut:"-",disabled:o,onClick:()=>e.setSubtreeOpen(t,!1)}),n(k,{label:"Focus",icon:"focus",shortcut:"Enter",disabled:!e.canFocus(t.node),onClick:()=>e.focus(t.node)})]})}function ns({reply:{tree:e,environment:t},clock:o,modules:r,outside:i}){let s=Tt(e,o),a=!e.notes.some(p=>p.code==="no_steps"),l=[e.steps.length>1&&`mean of ${de(e.steps.length,"step")}`,o==="device"&&w(t.devices[0]??"")],c=[...Zt(r),...Yt(i)];return n("section",{class:"step-summary","aria-label":"The step",children:[n("h1",{children:[n(K,{amount:G(s)}),n("small",{children:[`${o} time ${a?"per step":"in all"}`,...l].filter(Boolean).join(" \xB7 ")})]}),n("div",{children:[n(Ge,{parts:c,wholeUs:s}),n(Xe,{parts:c})]})]})}function rs({model:e,view:t,update:o,onLeaveSearch:r,hasFlops:i,clock:s,csv:a}){return n("div",{class:"toolbar",children:[n(ne,{label:"Search modules",placeholder:"Search by path or class",text:t.search,onInput:e.search,onLeave:r,children:n("span",{role:"status",children:e.matches!==null&&de(e.matches,"match","matches")})}),n(k,{label:"Expand all",icon:"expand",shortcut:"e",onClick:()=>e.setAllOpen(!0)}),n(k,{label:"Collapse all",icon:"collapse",shortcut:"c",onClick:()=>e.setAllOpen(!1)}),n("span",{class:"divider"}),n(k,{label:"Fold repeats",icon:"fold",shortcut:"r",isPressed:t.fold,onClick:()=>o({fold:!t.fold})}),n(k,{label:"Group by class",icon:"group",shortcut:"g",isPressed:t.byClass,onClick:()=>o({byClass:!t.byClass})}),n("span",{class:"spacer"}),i&&n("label",{class:"pager hint",title:"The device's peak for your data type, to show utilisation",children:["Peak TFLOP/s",n(Bt,{min:0,step:"any",value:t.peak,onCommit:l=>o({peak:l>0?l:null})})]}),n(oe,{name:s,csv:a}),n(k,{label:"Details",icon:"pane",shortcut:"i",isPressed:!t.hidesDetails,onClick:()=>o({hidesDetails:!t.hidesDetails})})]})}var oa={id:"name",figure:null,title:"Module",definition:"The attribute's name and its class. Click to go back to the model's own order."};function ss({columns:e,sort:t,onSort:o}){let r=t?.ascending?"ascending":"descending";return n("div",{role:"row",class:"row header","aria-rowindex":1,children:[oa,...e].map(({id:i,figure:s,title:a,definition:l})=>n("div",{role:"columnheader",class:`cell ${i}`,"aria-label":a,"aria-sort":t?.by===i?r:void 0,children:[n("button",{type:"button","aria-describedby":`define-${i}`,onClick:()=>o(s),children:[t?.by===i&&n(I,{name:"arrow"}),a]}),n("span",{role:"tooltip",id:`define-${i}`,children:l})]},i))})}var Te=28;function as({row:e,index:t,columns:o,scale:r,query:i,model:s}){let{node:a}=e,l=a.children.length>0,c=g=>{g.stopPropagation(),l?g.altKey||g.shiftKey?s.setSubtreeOpen(e,!e.isOpen):s.setOpen(e,!e.isOpen):s.select(e)},p=a.reasons.forward&&a.reasons.forward===a.reasons.backward,u=o.findIndex(g=>g.id==="parameters"),f=p?o.slice(u<0?o.length:u):o;return n("div",{role:"row",id:`row-${t}`,class:`row kind-${a.kind}${p?" never-ran":""}`,style:{top:`${t*Te}px`,"--depth":e.level-1},"aria-rowindex":t+2,"aria-level":e.level,"aria-posinset":e.position,"aria-setsize":e.siblings,"aria-expanded":l?e.isOpen:void 0,"aria-selected":e===s.selected,onClick:()=>s.select(e),onDblClick:c,children:[n("div",{role:"gridcell",class:"cell name",title:w(a.path),children:[n("span",{class:"twisty",onClick:c,onDblClick:g=>g.stopPropagation(),children:l&&n(I,{name:"chevron"})}),n("span",{class:"label",children:n(is,{text:a.label,query:i})}),a.className&&a.label.replace(/[_#]\d+(–\d+|, …)?$/,"")!==a.className&&n("span",{class:"class-name",children:n(is,{text:a.className,query:i})}),a.count!==void 0&&n("span",{class:"count",children:["\xD7",a.count]})]}),p&&n("div",{role:"gridcell",class:"cell reason spanning","aria-colspan":o.length-f.length,style:{gridColumn:`span ${o.length-f.length}`},children:a.reasons.forward}),f.map(g=>p&&g.id!=="parameters"?n("div",{role:"gridcell",class:"cell"},g.id):n(na,{node:a,column:g,scale:r},g.id))]})}function na({node:e,column:{id:t,figure:o},scale:r}){let i=e.figures[o],s=e.reasons[t],a=["flops","rate","covered"].includes(o);if(a&&(t==="flops"?i===0:i===null))return n("div",{role:"gridcell",class:"cell"});if(s||i===null)return n("div",{role:"gridcell",class:`cell reason ${t}`,children:s??(e.kind==="outside"||e.kind==="part"?"":"unknown")});let l=e.kind==="outside"?Yt(e):Zt(e.figures),c=t==="self"?r.self:r.phase;return n("div",{role:"gridcell",class:`cell ${t}`,children:t==="calls"?xe(i):t==="parameters"?n(K,{amount:Kn(i)}):t==="flops"||t==="rate"?n(K,{amount:He(i)}):a?J(i,t==="covered"?100:r.rate):t==="share"?n(v,{children:[n("span",{class:"percentage",children:J(i,r.step)}),n(Ge,{parts:l,wholeUs:r.step})]}):n(v,{children:[n(K,{amount:G(i)}),t!=="total"&&i>0&&n("span",{class:"fill",style:{"--share":i/c}})]})})}function is({text:e,query:t}){let o=w(e),r=[t,t.split(".").at(-1)].find(a=>a&&o.toLowerCase().includes(a));if(!r)return n(v,{children:o});let i=o.toLowerCase().lastIndexOf(r),s=i+r.length;return n(v,{children:[o.slice(0,i),n("mark",{children:o.slice(i,s)}),o.slice(s)]})}var ls=12,ra=[["wide",7],["wider",10]],cs=64;function ps({grid:e,model:t,view:o,columns:r,stepUs:i,stepFlops:s}){let{rows:a,selectedIndex:l}=t,[c,p]=T({first:0,count:0}),u=R(()=>ia(t.roots,i,1e12*(o.peak??0)),[t.roots,i,o.peak]),f=()=>{let b=Math.floor(e.current.scrollTop/Te),h=Math.floor((e.current.clientHeight-cs)/Te);p(x=>x.first===b&&x.count===h?x:{first:b,count:h})};Ne(()=>{let b=new ResizeObserver(f);return b.observe(e.current),()=>b.disconnect()},[]),Ne(()=>{l<0&&(e.current.scrollTop=0)},[o.search,o.focus,o.byClass]),Ne(()=>{let b=e.current;if(l>=0){let h=l*Te,x=h+Te+cs-b.clientHeight;b.scrollTop=Math.min(h,Math.max(x,b.scrollTop))}f()},[l,o.selected]);let g=Math.max(Math.min(c.first,a.length-c.count)-ls,0),d=Math.min(g+c.count+2*ls,a.length),m=Array.from({length:d-g},(b,h)=>g+h);l>=d&&m.push(l),l>=0&&l<g&&m.unshift(l);let _=b=>{if(b.target!==e.current||b.altKey||b.metaKey)return;let h=sa(t,Math.max(c.count-1,1))[b.key];h&&(b.preventDefault(),h())};return n("div",{ref:e,role:"treegrid",class:`grid ${ra.filter(([,b])=>r.length>b).map(([b])=>b).join(" ")}`,"data-phase":o.phase,tabIndex:0,"aria-label":"Modules","aria-rowcount":a.length+2,"aria-activedescendant":l>=0?`row-${l}`:void 0,style:{"--columns":r.map(b=>`var(--${b.id}-width)`).join(" "),"--row-height":`${Te}px`},onScroll:f,onKeyDown:_,children:[n(ss,{columns:r,sort:o.sort,onSort:t.sortBy}),n("div",{role:"rowgroup",class:"body",style:{height:`${a.length*Te}px`},children:m.map(b=>n(as,{row:a[b],query:o.search.trim().toLowerCase(),index:b,columns:r,scale:u,model:t},a[b].node.key))}),n("div",{role:"row",class:"row footer","aria-rowindex":a.length+2,children:[n("div",{role:"gridcell",class:"cell name",children:"Whole step"}),r.map(({id:b})=>n("div",{role:"gridcell",class:`cell ${b}`,children:[b==="total"&&n(K,{amount:G(i)}),b==="flops"&&s!==null&&n(K,{amount:He(s)}),b==="share"&&n("span",{class:"percentage",children:"100.0%"})]},b))]})]})}function sa(e,t){let{rows:o,selected:r,selectedIndex:i}=e,s=c=>e.select(o[Math.min(Math.max(c,0),o.length-1)]),a={ArrowDown:()=>s(i+1),ArrowUp:()=>s(i-1),PageDown:()=>s(i+t),PageUp:()=>s(i-t),Home:()=>s(0),End:()=>s(1/0)};if(!r)return{...a,ArrowRight:a.Home,ArrowLeft:a.Home};let l=r.node.children.length>0;return{...a,ArrowRight:()=>r.isOpen?a.ArrowDown():l&&e.setOpen(r,!0),ArrowLeft:()=>r.isOpen?e.setOpen(r,!1):e.select(r.parent)," ":()=>l&&e.setOpen(r,!r.isOpen),Enter:()=>e.canFocus(r.node)&&e.focus(r.node)}}function ia(e,t,o){let r={step:t,rate:o,phase:0,self:0};return Oe(e,({figures:i})=>{for(let s of O)r.phase=Math.max(r.phase,i[s]??0);r.self=Math.max(r.self,i.self??0)}),r}function us({context:e,node:t}){let{tree:o,view:r}=e;if(t.kind==="outside")return null;let i=O.filter(s=>t.work?.[s].flops&&(r.phase??s)===s);return n("section",{"aria-label":"FLOPs",children:[n("h3",{children:"FLOPs per step"}),!i.length&&n("p",{class:"hint",children:o.has_shapes?t.work?"No matrix product, convolution or attention ran here.":"Unknown: the trace lacks some operators' arguments.":"Not counted: add record_shapes=True."}),n("dl",{class:"figures",children:i.map(s=>{let a=vt(t.work,[s]),l=kt(a);return n(v,{children:[n("dt",{children:B(s)}),n("dd",{children:[n("b",{children:[bo(a.flops),"FLOP"]}),l&&` at ${bo(l.perSecond)}FLOP/s`,l&&r.peak&&`, ${J(l.perSecond,1e12*r.peak)} of the peak`,l&&n("div",{class:"hint",children:["covers ",J(l.covered,1)," of its ",l.clock," time"]})]})]},s)})})]})}function ds({context:e}){return n(qt,{context:e,children:({total:t,device:o,peak:r,notes:i})=>n("section",{"aria-label":"Memory",children:[n("h3",{children:["Memory",o&&` on ${w(o)}`]}),n("dl",{class:"figures",children:Po.map(([s,a,l])=>{let c=t?.[s]??null;return c===null||!aa.includes(s)?null:n(v,{children:[n("dt",{title:l,children:a}),n("dd",{children:[ge(c),s==="peak_bytes"&&` (${J(c,r.allocated_bytes)})`]})]},s)})}),n(N,{notes:i.filter(s=>s.code==="no_memory")})]})})}var aa=["parameter_bytes","allocated_bytes","retained_bytes","peak_bytes"];function ms({context:e,node:t}){let{recording:o,tree:r,clock:i,update:s}=e,a=ce(t),l=E(e,"overview",a?{}:null),c=E(e,"detail",a&&o.has_trace?{}:null),p=new Set(t.members.map(f=>r.modules[f].extra_repr)),u=p.size===1?[...p][0]:null;return n("aside",{class:"detail","aria-label":"Details",tabIndex:0,children:[n("header",{children:[n("h2",{children:w(t.label)}),n("button",{type:"button",class:"button","aria-label":"Hide details",title:"Hide details (i)",onClick:()=>s({hidesDetails:!0}),children:n(I,{name:"close"})})]}),t.className&&(u||t.className!==t.label)&&n("code",{children:[w(t.className),u&&`(${u.split(`
`).map(w).join(`
`)})`]}),n(Lt,{context:e,node:t}),a&&n(v,{children:[n("h3",{children:[B(i)," time per step"]}),n(L,{request:l,children:f=>n(Qt,{overview:f,clock:i,onChoose:g=>s({steps:String(g)})})}),o.has_trace?n(L,{request:c,children:f=>n(la,{data:f,node:t,context:e})}):n("p",{class:"hint",children:"Operators, kernels and shapes need the trace, which is not here."}),n(us,{context:e,node:t}),n(ds,{context:e})]})]})}function la({data:e,node:t,context:o}){let r=e.notes.filter(s=>s.code==="no_shapes"),i=t.kind!=="outside"&&(e.inputs.length>0||r.length>0);return n(v,{children:[i&&n("section",{"aria-label":"Inputs",children:[n("h3",{title:"As the first operator in each forward call received them",children:"Input shapes"}),e.inputs.map(({operator:s,shapes:a,types:l},c)=>n("code",{title:w(l?.join(", ")??""),children:[w(s)," ",_e(a)]},c)),n(N,{notes:r})]}),e.phases.map(s=>n(pa,{part:s,steps:e.steps.length,context:o},s.phase))]})}var ca={host:"Bound by the host's launches",device:"Bound by the device"};function pa(e){let{part:t,steps:o,context:r}=e,{phase:i,bound:s}=t,a=B(i??"causes"),l=(p,u,f)=>f.length>0&&n("table",{"aria-label":`${a}: ${p}`,children:[n("caption",{children:[n("span",{children:p}),n("button",{type:"button",class:"link",hidden:S&&u!=="ops",onClick:()=>r.update({page:u,phase:i}),children:"All"})]}),n("tbody",{children:f.map(g=>n("tr",{style:{"--share":g.time_us/f[0].time_us},children:[n("th",{scope:"row",title:w(g.name),children:w(g.short_name)}),n("td",{class:"hint",children:g.calls!==null&&`\xD7${xe(g.calls/o)}`}),n("td",{children:n(K,{amount:G(g.time_us/o)})})]},g.name))})]}),c=t.operators[r.clock];return!c.length&&!t.kernels.length?null:n("section",{class:`causes ${i??"outside"}`,"aria-label":a,children:[n("h3",{children:a}),s&&n("p",{children:[n("strong",{children:[ca[s.by],"."]})," ",n("span",{class:"hint",children:["The device works ",M(s.device_us/o)," for this, and idles"," ",M(s.idle_us/o)," while the host is in it."]})]}),l(`Operators by self ${r.clock} time`,"ops",c),l("Kernels","kernels",t.kernels)]})}function fs({context:e,reply:t,model:o}){let{tree:r,clock:i,selected:s,view:a,update:l}=e,c=R(()=>!!r.total.flops||r.modules.some(d=>d.forward.flops),[r]),p=or(o.modelFigures,c,a.peak!==null),u=Tt(r,i),f=W(null),g=()=>{f.current?.focus(),o.selected||o.select(o.rows[0])};return H({"*":()=>o.selected&&o.setSubtreeOpen(o.selected,!0),"-":()=>o.selected&&o.setSubtreeOpen(o.selected,!1),e:()=>o.setAllOpen(!0),c:()=>o.setAllOpen(!1),g:()=>l({byClass:!a.byClass}),r:()=>l({fold:!a.fold}),i:()=>l({hidesDetails:!a.hidesDetails}),Escape:()=>a.search?o.search(""):o.focus(void 0),Backspace:o.focusOnParent,ArrowDown:g,ArrowUp:g,0:()=>o.sortBy(null),...Object.fromEntries(p.map((d,m)=>[m+1,()=>o.sortBy(d.figure)]))}),n(v,{children:[n(ns,{reply:t,clock:i,modules:o.modelFigures,outside:o.outside}),n(N,{notes:r.notes}),n(rs,{model:o,view:a,update:l,hasFlops:c,onLeaveSearch:()=>f.current?.focus(),csv:()=>_r(o.roots,i,u),clock:i}),n(ts,{model:o}),n("div",{class:"tree-and-detail",children:[n("div",{class:"tree",children:n(ps,{grid:f,model:o,view:a,columns:p,stepUs:u,stepFlops:r.total.flops&&r.total.flops/r.steps.length})}),s&&!a.hidesDetails&&n(ms,{context:e,node:s})]}),n(os,{model:o})]})}var ua={overview:Kr,ops:zr,kernels:Or,calls:vr,memory:Ur,flame:Nr,timeline:es,diff:Sr,ranks:jr},da=["overview","ops","kernels","calls","flame"];function hs({listing:e,recording:t,reply:o,clock:r,view:i,update:s}){let a=S?[...e.has_diff?["diff"]:[],"tree","overview","ops"]:fo,l=S?{...i,phase:null,page:a.includes(i.page)?i.page:"tree"}:i,{tree:c}=o,p=fr(c,r,l,s),u=R(()=>dr(p.modules,p.outside,l,l.selected),[p.modules,p.roots,l.selected]),f={listing:e,recording:t,tree:c,clock:r,selected:u,view:l,update:s},g=W(null),d=[null,...O.filter(h=>o.phases.includes(h)||h===l.phase)],m=(h,x,y)=>h.at((h.indexOf(x)+y)%h.length),_=()=>g.current?.showModal();H({"?":_,"]":()=>s({page:m(a,l.page,1)}),"[":()=>s({page:m(a,l.page,-1)}),p:()=>!S&&s({phase:m(d,l.phase,1)}),u:()=>s({selected:""}),d:()=>c.total.device_us!==null&&s({clock:m(De,r,1)})});let b=l.page!=="tree"&&ua[l.page];return n(v,{children:[n(ar,{context:f,pages:a,phases:d,onHelp:_}),u&&!ce(u)&&da.includes(l.page)?n("div",{class:"notice",children:[n("h2",{children:["No times for ",w(u.path)]}),n(Lt,{context:f,node:u})]}):b?n(b,{context:f}):n(fs,{context:f,reply:o,model:p}),n(rr,{dialog:g,page:l.page})]})}function gs({listing:e,recording:t,view:o,update:r,warning:i}){let[s,a]=T(0),{data:l,error:c,isLoading:p,progress:u}=Ve(async(b,h)=>({id:t.id,reply:await Xn(t.id,o.steps,b,h)}),[t.id,t.version,o.steps,s]),f=l?.id===t.id&&!c?l.reply:void 0;D(()=>{f&&!p&&f.version!==t.version&&a(s+1)},[e]);let g=f?.tree.total.device_us!=null,d=g?o.clock??"device":"host",m=b=>r({recording:b.id,steps:""}),_=e.recordings.find(b=>b.id===e.default);return n("div",{class:"recording","aria-busy":p,children:[n("div",{class:"top-bar",children:[S?n("b",{children:w(t.id)}):n(er,{all:e.recordings,current:t,onChoose:m}),f&&!S&&n(tr,{all:f.steps,shown:f.tree.steps,onChoose:b=>r({steps:b})}),_&&_.written_ms>t.written_ms&&n("button",{type:"button",class:"link",onClick:()=>m(_),children:"Show newest"}),f&&u!==void 0&&n(xo,{fraction:u}),n("span",{class:"spacer warning",role:"status",children:i&&i!==c&&w(i)}),f&&n(Yn,{clock:d,hasDevice:g,onChoose:b=>r({clock:b})})]}),f?n(Le.Provider,{value:p,children:n(hs,{listing:e,recording:t,reply:f,clock:d,view:o,update:r},t.id)}):c?n(Ae,{title:"This recording cannot be shown",message:c,children:[n(k,{label:"Try again",onClick:()=>a(s+1)}),o.steps&&n(k,{label:"Show all steps",onClick:()=>r({steps:""})})]}):n(Ke,{progress:u})]})}function bs(){let[e,t]=Ln(),{listing:o,error:r,reload:i}=Zn();D(()=>{o?.has_diff&&!e.recording&&t({page:"diff"})},[o]);let s=r??o?.problems.join(" ");if(!o?.recordings.length)return s?n(Ae,{title:"The recordings cannot be listed",message:s,children:n(k,{label:"Try again",onClick:i})}):o?n(Vn,{folders:o.folders}):n(Ke,{});let a=!S&&e.recording||o.default,l=o.recordings.find(c=>c.id===a);return l?n(gs,{listing:o,recording:l,view:e,update:c=>t({recording:l.id,...c}),warning:s}):n(Ae,{title:"This recording is not in the log directory",message:e.recording,children:[n(k,{label:"Show newest",onClick:()=>t({recording:"",steps:""})}),n("select",{"aria-label":"Another recording",onChange:c=>t({recording:c.currentTarget.value,steps:""}),children:[n("option",{value:"",children:"Choose another\u2026"}),o.recordings.map(({id:c})=>n("option",{value:c,children:w(c)},c))]})]})}P.requestAnimationFrame=e=>queueMicrotask(e);function ma(){let e=document.createElement("style");e.textContent=[Fn,Bn,zn,Un,Wn,Dn,Hn,In].join(`
`),document.head.append(e),document.title||="modtime",document.documentElement.lang="en",window.frameElement?.setAttribute("title","modtime"),On(),Xo(n(bs,{}),document.body.appendChild(document.createElement("main")))}S&&ma();export{ma as render};
